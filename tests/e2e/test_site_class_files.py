"""A saved e-mail in the page, which has few of Python's codecs and only the modules that the build ships."""

import base64

from playwright.sync_api import expect

from tests.classroom.pupils import link


def attached(name, encoding, address):
    words = " ".join(f"=?{encoding}?B?{base64.b64encode(one.encode(encoding)).decode()}?=" for one in name)
    return (
        f"--part\nContent-Type: message/rfc822\n\nFrom: {words} <p@school.example>\n"
        f"Subject: =?utf-8?q?R=C3=A9sultat?= 1\nContent-Type: text/plain; charset={encoding}\n"
        f"Content-Transfer-Encoding: base64\n\n{base64.encodebytes(address.encode()).decode()}\n"
    )


def test_each_attached_mail_gives_its_own_sender_in_any_encoding(visit):
    page = visit("#/class").page
    mail = (
        "From: Ms Cole <t@school.example>\nContent-Type: multipart/mixed; boundary=part\n\n"
        f"{attached('李雷', 'gb2312', link(1))}{attached('山田太郎', 'iso-2022-jp', link(2))}--part--\n"
    )
    file = {"name": "a.eml", "mimeType": "message/rfc822", "buffer": mail.encode()}
    page.locator(".class-collect [type=file]").first.set_input_files(file)
    for name in ("李雷", "山田太郎"):
        expect(page.locator("tbody th").filter(has_text=name).first).to_be_visible()
