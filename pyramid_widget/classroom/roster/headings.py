"""The headings and other words that class lists use, as `loose_key` writes them."""

from typing import NamedTuple

from ..names import loose_key
from .tables import Row

_OWNERS = ("student", "students", "pupil", "pupils", "child", "childs", "learner")
_WORDS = {
    "first": "firstname firstnames givenname givennames forename forenames first given namefirst"
    " fname legalfirstname legalforename nombre nombres fornavn fornamn vorname prenom",
    "last": "lastname familyname surname last namelast lname legallastname legalsurname apellido"
    " apellidos etternavn efternavn efternamn nachname",
    "full": "name names fullname displayname lastfirst lastnamefirstname surnamefirstname"
    " namelastfirst nombrecompleto nombreyapellidos navn namn nom",
    "person": "student students pupil pupils child children learner learners alumno alumna"
    " alumnos estudiante estudiantes elev",
    "email": "email emailaddress mail correo correoelectronico direcciondecorreoelectronico epost",
    "id": "sourcedid id sisid userid upn",
    "role": "role roles usertype rol rolle",
    "status": "status",
    "group": "class classname section homeroom clase grupo klasse",
    "staff": "teacherid staffid teacheremail",
    "account": "enableduser",
}
_MEANINGS = {word: meaning for meaning, words in _WORDS.items() for word in words.split()}
_ROWS_SEARCHED = 30


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


PUPIL_ROLES = _words("student pupil learner child alumno alumna estudiante elev")
ADULT_ROLES = _words(
    "teacher coteacher administrator admin aide guardian parent proctor relative staff principal"
    " counselor districtadministrator siteadministrator systemadministrator assistant ta owner"
    " teachingassistant instructor contact docente profesor profesora maestro maestra laerer"
)
GONE = _words("tobedeleted inactive deleted withdrawn")
SUMMARIES = _words(
    "points maxpoints pointspossible date duedate average classaverage total totals grandtotal sum"
    " count puntos fecha promedio promediodelaclase poeng dato"
)
TITLE_WORDS = _words(
    "class classroom roster register list grade year room school period term teacher exported"
    " generated printed report pupils students mr mrs ms miss clase lista grado curso klasse"
)


class Heading(NamedTuple):
    """A row of headings: its place among the rows, and the columns that have each meaning."""

    place: int
    columns: dict[str, list[int]]
    width: int

    @property
    def strength(self) -> tuple[bool, int, int]:
        return self.columns.keys() >= {"first", "last"}, len(self.columns), self.width


def read_heading(place: int, row: Row) -> Heading | None:
    """None unless some column is headed as a name."""
    plain: dict[str, list[int]] = {}
    owned: dict[str, list[int]] = {}  # "Student name" beats "Name".
    for column, cell in enumerate(row.cells):
        key = loose_key(cell[:60])
        if key in _MEANINGS:
            plain.setdefault(_MEANINGS[key], []).append(column)
            continue
        for owner in _OWNERS:
            if key.startswith(owner) and (meaning := _MEANINGS.get(key.removeprefix(owner))):
                owned.setdefault(meaning, []).append(column)
                break
    columns = plain | owned
    if "id" in owned or any(loose_key(row.cells[at]) != "id" for at in plain.get("id", ())):
        columns["school-id"] = columns.pop("id")
    if not columns.keys() & {"first", "last", "full"} and "person" in columns:
        columns["full"] = columns.pop("person")
    if not columns.keys() & {"first", "last", "full"}:
        return None
    return Heading(place, columns, sum(bool(cell.strip()) for cell in row.cells))


def find_heading(rows: list[Row]) -> Heading | None:
    """The likeliest near the top, so that a title such as "Students" is passed over."""
    found = filter(None, (read_heading(*each) for each in enumerate(rows[:_ROWS_SEARCHED])))
    return max(found, key=lambda heading: heading.strength, default=None)
