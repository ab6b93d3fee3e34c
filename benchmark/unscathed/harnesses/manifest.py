"""Reads a harness folder's harness.toml."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal, Self

from packaging.specifiers import SpecifierSet
from pydantic import (
    AfterValidator,
    BaseModel,
    Field,
    PositiveInt,
    ValidationError,
    field_validator,
    model_validator,
)

from unscathed.harnesses.files import KIT, harness_digest
from unscathed.harnesses.support import Format, Support, checked_operation
from unscathed.user_files.text import read_toml, too_new
from unscathed_scoring.errors import UnscathedError

Track = Literal["library", "agent", "control", "reading"]

MANIFEST = "harness.toml"
FORMAT = 1
INPUT, OUTPUT = "{input}", "{output}"
"""In a parser's command."""

_READERS = KIT.parent / "readers"


class Budget(BaseModel, frozen=True, extra="forbid"):
    """What an agent allows itself for one attempt, where that is less than the run allows."""

    seconds: PositiveInt | None = None
    tokens: PositiveInt | None = None
    messages: PositiveInt | None = None


@dataclass(frozen=True)
class Harness:
    name: str
    folder: Path
    description: str
    track: Track
    command: tuple[str, ...] | None
    agent: str | None
    tool: str | None
    python: str | None
    support: Support
    digest: str
    programs: tuple[str, ...] = ()
    setup: tuple[str, ...] | None = None
    uses: tuple[Path, ...] = ()
    """The folders of the built-in harnesses that it runs."""
    prepared: Path | None = None
    """What `setup` left, once it has run."""
    budget: Budget = Budget()  # noqa: RUF009
    writes: str | None = None
    """For a parser, the adapter that reads its output."""
    expresses: tuple[str, ...] = ()
    """What a parser marks in a way of its own, though its format has no place for it."""

    @property
    def requirements(self) -> Path | None:
        path = self.folder / "requirements.txt"
        return path if path.is_file() else None


class _Manifest(BaseModel, extra="forbid"):
    format: Literal[1] = 1
    description: str
    track: Track
    command: tuple[str, ...] | None = Field(None, min_length=1)
    agent: str | None = None
    tool: str | None = None
    python: str | None = None
    programs: tuple[str, ...] = ()
    setup: tuple[str, ...] | None = Field(None, min_length=1)
    uses: tuple[str, ...] = ()
    budget: Budget = Budget()
    writes: str | None = None
    expresses: tuple[str, ...] = ()
    formats: tuple[Format, ...] | None = Field(None, min_length=1)
    supports: tuple[Annotated[str, AfterValidator(checked_operation)], ...] | None = None

    @property
    def support(self) -> Support:
        """An agent can be asked for anything. A library must know the edits of a deck."""
        usual: tuple[Format, ...] = ("docx", "pptx") if self.track == "agent" else ("docx",)
        return Support(self.formats or usual, self.supports)

    @field_validator("python")
    @classmethod
    def _is_a_version_range(cls, python: str) -> str:
        return str(SpecifierSet(f"=={python}.*" if re.fullmatch(r"[\d.]+", python) else python))

    @field_validator("agent")
    @classmethod
    def _names_a_function(cls, agent: str) -> str:
        if not re.fullmatch(r".+\.py:\w+", agent):
            raise ValueError('name a file and a function in it, as in "agent.py:agent"')
        return agent

    @field_validator("uses")
    @classmethod
    def _are_built_in(cls, names: tuple[str, ...]) -> tuple[str, ...]:
        if unknown := set(names).difference(_builtin_folders()):
            raise ValueError(f"there is no built-in harness {min(unknown)!r}")
        return names

    @model_validator(mode="after")
    def _runs_one_way(self) -> Self:
        if (self.command is None) == (self.agent is None):
            raise ValueError("give either `command` or `agent`")
        if self.agent and self.track != "agent":
            raise ValueError('a harness with `agent` belongs on track = "agent"')
        if self.budget != Budget() and not self.agent:
            raise ValueError("only a harness with `agent` has a `budget`")
        return self

    @model_validator(mode="after")
    def _says_how_it_reads(self) -> Self:
        if (self.track == "reading") != (self.writes is not None):
            raise ValueError('`writes`, as in writes = "markdown", goes with track = "reading"')
        if self.writes and not any(INPUT in word for word in self.command or ()):
            raise ValueError(f"a parser's `command` names the document as {INPUT}")
        return self


def load_harness(name_or_dir: str | Path) -> Harness:
    """A built-in harness by its name, or any harness by its folder."""
    harness = _load(_find(name_or_dir, _builtin_folders()))
    if harness.track == "reading":
        raise UnscathedError(f"{harness.name} is a parser; give it to `unscathed parse rank`")
    return harness


def load_parser(name_or_dir: str | Path) -> Harness:
    """The same on the reading track, which has its own built-in names."""
    harness = _load(_find(name_or_dir, _builtin_folders(_READERS)))
    if harness.track != "reading":
        raise UnscathedError(f'{harness.folder} is not a parser, which has track = "reading"')
    return harness


def _load(folder: Path) -> Harness:
    folder = folder.resolve()
    manifest = _read(folder / MANIFEST)
    if manifest.agent and not (script := folder / manifest.agent.rpartition(":")[0]).is_file():
        raise UnscathedError(f"{folder / MANIFEST}: agent: {script} does not exist")
    uses = tuple(_builtin_folders()[name].resolve() for name in manifest.uses)
    fields = manifest.model_dump(exclude={"format", "formats", "supports"})
    fields |= {"uses": uses, "budget": manifest.budget}
    digest = harness_digest(folder, uses)
    return Harness(folder.name, folder, support=manifest.support, digest=digest, **fields)


def builtin_harnesses() -> list[Harness]:
    return [load_harness(folder) for folder in _builtin_folders().values()]


def builtin_parsers() -> list[Harness]:
    return [load_parser(folder) for folder in _builtin_folders(_READERS).values()]


def _builtin_folders(parent: Path = KIT.parent) -> dict[str, Path]:
    folders = sorted(manifest.parent for manifest in parent.glob(f"*/{MANIFEST}"))
    return {folder.name: folder for folder in folders}


def _find(name_or_dir: str | Path, builtin: dict[str, Path]) -> Path:
    path = Path(name_or_dir).expanduser()
    if isinstance(name_or_dir, str) and name_or_dir in builtin:
        if (path / MANIFEST).is_file() and not path.samefile(builtin[name_or_dir]):
            raise UnscathedError(
                f"{name_or_dir} is both a built-in harness and a folder here; "
                f"write ./{name_or_dir} for the folder, or rename it"
            )
        return builtin[name_or_dir]
    if (path / MANIFEST).is_file():
        return path
    if path.name == MANIFEST and path.is_file():
        return path.parent
    if path.is_dir():
        raise UnscathedError(f"{path} is not a harness: it has no {MANIFEST}")
    raise UnscathedError(
        f"there is no harness {str(name_or_dir)!r}; give a folder or one of: {', '.join(builtin)}"
    )


def _read(path: Path) -> _Manifest:
    fields = read_toml(path)
    if isinstance(version := fields.get("format"), int) and version > FORMAT:
        raise UnscathedError(f"{path}: {too_new(version, FORMAT)}")
    try:
        return _Manifest.model_validate(fields)
    except ValidationError as error:
        faults = (
            ": ".join([*map(str, fault["loc"]), fault["msg"].removeprefix("Value error, ")])
            for fault in error.errors()
        )
        message = "; ".join(faults).replace("a valid tuple", "a list of words")
        raise UnscathedError(f"{path}: {message}") from error
