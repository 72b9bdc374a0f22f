"""Tells from a column's title, in the site's languages and a few others, what the column holds."""

import re
import unicodedata
from enum import Enum, auto

from game.core import names

_LONGEST = 200


class Holds(Enum):
    NAME = auto()
    """A whole name, or the part that the column beside it lacks, as in "Name, Surname" and "Nom, Prénom"."""
    FIRST_NAME = auto()
    SURNAME = auto()
    SOMETHING_ELSE = auto()
    UNKNOWN = auto()


NAMES = (Holds.NAME, Holds.FIRST_NAME, Holds.SURNAME)


def _any_of(words: str, characters: str = "") -> re.Pattern[str]:
    """Matches whole words, written without accents, or Chinese and Japanese anywhere in a title."""
    return re.compile("|".join([rf"\b(?:{'|'.join(words.split())})\b", *characters.split()]))


_NAME = _any_of(
    r"(?:full|display|student|pupil|schuler)?namen?s? nom(?:bre|e)?s? naam имя фио heisst\sdu te\sllamas "
    r"appelles\stu se\schama ^who(?:\sare\syou)?$ wer\sbist\sdu quien\seres qui\ses\stu",
    "氏\\s?名 姓\\s?名 お?名前 なまえ 生徒名 児童名 学生名 이름",
)
_PUPIL = _any_of(
    r"(?:pupil|student|learner|eleve|etudiante?|alum?n[oa]|estudi?ante)s? child(?=(?:\ss)?\s\w*\s?name) "
    r"kindes schuler(?:in|innen|s)?",
    "生徒 児童 学生",
)
_FIRST_NAME = _any_of(
    r"(?:first|given|fore|christian)\s?names? (?:name\s)?first$ first(?=\s(?:and|last)) (?:vor|ruf)namen? "
    r"vor prenoms? primeiro\snome nombre\sde\spila voornaam fornamn",
    "^名$ ^名(?=\\s) 下の名前",
)
_SURNAME = _any_of(
    r"(?:last|family|sur)\s?names? (?:name\s)?last$ last(?=\sfirst) (?:nach|familien|zu)namen? "
    r"nom\sde\sfamille apellidos?\d? sobrenomes? apelidos cognome achternaam фамилия",
    "^姓氏?$ ^姓(?=\\s(?!名)) ^氏$ 苗字 名字",
)
_ADULT = _any_of(
    r"(?:guardian|parent|mother|father|carer|contact|teacher|tutor|instructor|advisor)s?\d? emergency "
    r"eltern\w* erziehungs\w* sorgeberechtigt\w* mutter vater \w*lehr(?:er|kraft)\w* ansprech\w* "
    r"responsables? representante?s? resp mere pere tuteur professeure? enseignante? madres? padres? "
    r"tutora apoderado acudiente profesora? docente responsave(?:l|is) mae pai professora?",
    "保護者 担任 先生 教員 家长 监护人 父 母 老师 教师 班主任 联系人",
)
_DETAIL = _any_of(
    r"class(?:e|es)? klassen?\w* clase turma form period[eo]? section year grade gr(?:ou|u)pp?[eo]? "
    r"course? curso kurs school schule ecole escuela escola team subject room id ^no$ (?<=\s)no$ nr number "
    r"\w*nummer numero code codigo matricula user\s?(?:name)? \w*nutzer\w* login account utilisateur "
    r"usuario e\s?mail mail correo courriel phone tel\w*o address? birth\w* dob geburts\w* naissance "
    r"nacimiento nascimento date datum fecha data time(?:stamp)? sexe? sexo gender geschlecht genero "
    r"middle preferred nickname file assignment quiz task game link lien enlace score points? comments?$ "
    r"notes? status nation country bot",
    "番号 学号 编号 序号 学年 年级 班级 組 クラス 学校 性別 性别 生年月日 出生 メール 邮箱 用户 ユーザー "
    "ふりがな フリガナ よみ 読み カナ かな 拼音 リンク 链接",
)
_LIST = _any_of(
    r"(?:class|klassen|schuler|namens)?list[ae]?s? roster register roll attendance total gesamt summe term "
    r"semester schuljahr ano annee",
    "名簿 名单 名册 一覧 合計 合计 年度 (?<=\\d)[年班] [一二三四五六七八九十]班",
)
_FILLER = _any_of(
    r"your the of and s full legal official de[rsl]? d[ouae]s? la l a e et y und in innen dein ihr tu ton "
    r"votre seu complet[oe]? vollstandiger primer segundo paterno materno \d",
    "の",
)
_AND = _any_of("and und et y", "と 和")
_BRACKETS = re.compile(r"\([^)]*\)|（[^）]*）")
_NOT_A_PUPIL = re.compile(r"points possible|test student|student test|(?:class )?average|total|.+ s class")


def _plain(title: str) -> str:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|[?¿!*#&'’]", " ", title[:_LONGEST])
    return unicodedata.normalize("NFC", " ".join(names.words(spaced)))


def holds(title: str) -> Holds:
    text = _plain(title)
    # "Name (as on the class list)" and "Name and class" ask for a name, but "Class name" does not.
    subject = _AND.split(_plain(_BRACKETS.sub("", title[:_LONGEST])))[0]
    if _ADULT.search(text) or _DETAIL.search(subject):
        return Holds.SOMETHING_ELSE
    first, last = _FIRST_NAME.search(text), _SURNAME.search(text)
    rest = _FIRST_NAME.sub("", _SURNAME.sub("", text))
    if bool(first) != bool(last) and not _NAME.search(rest):
        return Holds.FIRST_NAME if first else Holds.SURNAME
    pupil = _PUPIL.search(text) and is_only_a_title(title)
    return Holds.NAME if first or last or pupil or _NAME.search(text) else Holds.UNKNOWN


def is_a_name_title(cell: str) -> bool:
    return len(cell) <= _LONGEST and not re.search(r"\d:\d\d", cell) and holds(cell) in NAMES


def is_about_pupils(title: str) -> bool:
    return bool(_PUPIL.search(_plain(title)))


def is_about_adults(title: str) -> bool:
    return bool(_ADULT.search(_plain(title)))


def is_only_a_title(cell: str) -> bool:
    """Returns True for "Student name", but not for "Pupil Two" or "Ana Parent", who may be pupils."""
    text = _plain(_BRACKETS.sub("", cell[:_LONGEST]))
    rest = text
    for words in (_SURNAME, _FIRST_NAME, _NAME, _PUPIL, _ADULT, _DETAIL, _LIST):
        rest = words.sub(" ", rest)
    numbered_pupil = _PUPIL.match(text) and text[-1].isdigit()
    return rest != text and not _FILLER.sub("", rest).strip() and not numbered_pupil


def is_a_heading(cell: str) -> bool:
    """Returns True for a line among the names that is no pupil, such as "Class 7b" or "Total: 25"."""
    text = _plain(cell)
    about_the_class = _LIST.search(text) or _DETAIL.match(text)
    return bool(
        cell.endswith((":", "："))
        or (about_the_class and re.search(r"\d", text))
        or (_LIST.search(text) and ((" " not in text and not text.isascii()) or _DETAIL.search(text)))
        or (_PUPIL.search(text) and (text[0].isdigit() or _DETAIL.search(text) or _LIST.search(text)))
        or (_ADULT.match(text) and re.search("[:：]", cell))
        or _NOT_A_PUPIL.fullmatch(text)
    )
