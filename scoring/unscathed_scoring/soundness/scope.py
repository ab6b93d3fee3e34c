"""A package under inspection, and which of its parts need a look."""

from contextlib import suppress
from functools import cached_property

from unscathed_scoring.errors import UnreadableFile
from unscathed_scoring.opc.package import Package, Part


class Scope:
    """With a `baseline`, checks pass over what is byte for byte the same in both packages."""

    def __init__(
        self, package: Package, baseline: Package | None = None, is_output: bool = False
    ) -> None:
        self.package = package
        self.is_source = baseline is not None and not is_output
        self._source = baseline if is_output else None
        self._baseline = None if baseline is None else Scope(baseline)

    @cached_property
    def roles(self) -> dict[Part, str]:
        """Each reachable part, with the kind of relationship that leads to it."""
        roles = {self.package.top: "package"}
        found = list(roles)
        for part in found:
            # A listing that does not parse is reported as such; the rest of the graph still counts.
            with suppress(UnreadableFile):
                for each in part.relationships.values():
                    if each.part is not None and each.part not in roles:
                        roles[each.part] = each.kind
                        found.append(each.part)
        return roles

    def role(self, part: Part | None) -> str:
        """What a part is, in a way that survives its renaming."""
        return "" if part is None else self.roles.get(part, "")

    def source_of(self, part: Part) -> Part | None:
        """The part as it was before the edit, if this package is an edit's output."""
        return self._source.part(part.name) if self._source else None

    def changed(self, part: Part, *kinds: str) -> bool:
        """Whether the part, or the parts of these kinds that it is checked against, may differ."""
        baseline = self._baseline
        twin = None if baseline is None else baseline.package.part(part.name)
        if baseline is None or twin is None:
            return True
        return self._state(part, kinds) != baseline._state(twin, kinds)

    def _state(self, part: Part, kinds: tuple[str, ...]) -> object:
        listing = part.relationships_part
        others = [self._contents.get(kind) for kind in kinds]
        return self.role(part), part.data, listing and listing.data, others

    @cached_property
    def _contents(self) -> dict[str, list[tuple[str, bytes]]]:
        contents: dict[str, list[tuple[str, bytes]]] = {}
        for part, role in self.roles.items():
            contents.setdefault(role, []).append((part.name, part.data))
        return contents
