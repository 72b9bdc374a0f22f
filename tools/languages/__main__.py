"""Updates or checks the translations: `python -m tools.languages update|check [LANGUAGE…]`."""

import argparse

from babel import Locale, UnknownLocaleError

from tools.languages import catalogues, checks, codes, extraction


def language(text: str) -> str:
    code = text.replace("-", "_")
    try:
        Locale.parse(code)
    except (ValueError, UnknownLocaleError):
        raise argparse.ArgumentTypeError(f"“{text}” is not a language code such as it or pt_PT") from None
    return code


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.languages", description="Keeps locales/ current.")
    parser.add_argument(
        "action",
        choices=["update", "check"],
        help="update merges the site's messages into the files; check lists what is missing or wrong",
    )
    parser.add_argument("languages", nargs="*", type=language, help="only these; update starts a new one")
    chosen = parser.parse_args()
    template = extraction.template()
    if chosen.action == "update" and not chosen.languages:
        catalogues.write_template(template)
    wrong = 0
    for code in chosen.languages or codes():
        if chosen.action == "update":
            catalogues.update(code, template)
        elif not catalogues.path_of(code).exists():
            parser.error(f"there is no locales/{code}.po: start it with “update {code}”")
        faults = [*checks.faults(catalogues.read(code), template)]
        if chosen.action == "check":
            wrong += len(faults)
            print(*(f"{code}: {fault}\n" for fault in faults), sep="", end="")
        print(f"{code}: {len(template)} messages, {len(faults)} to do")
    raise SystemExit(bool(wrong))


if __name__ == "__main__":
    main()
