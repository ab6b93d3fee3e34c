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
        self.source = baseline if is_output else None
        self._baseline = None if baseline is None else Scope(baseline)
        self.is_wired_alike = is_output and package.altered is not None
        """It is an output with its source's parts, relationships and content types."""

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
        return self.source.part(part.name) if self.source else None

    def changed(self, part: Part, *kinds: str) -> bool:
        """Whether the part, or the parts of these kinds that it is checked against, may differ."""
        if kinds and self.any_changed(*kinds):
            return True
        if self.is_wired_alike:
            return part in (self.package.altered or ())
        baseline = self._baseline
        twin = None if baseline is None else baseline.package.part(part.name)
        return baseline is None or twin is None or self._state(part) != baseline._state(twin)

    def spares(self, part: Part, *names: bytes) -> bool:
        """Whether the edit is known to have left the part's markup with these names as it was."""
        return False

    def any_changed(self, *kinds: str) -> bool:
        """Whether a part of one of these kinds may differ, or be new or gone."""
        if self.is_wired_alike:
            return not self._altered_roles.isdisjoint(kinds)
        baseline = self._baseline
        return baseline is None or any(
            self._contents.get(k) != baseline._contents.get(k) for k in kinds
        )

    @cached_property
    def _altered_roles(self) -> set[str]:
        return set(map(self.role, self.package.altered or ()))

    def _state(self, part: Part) -> object:
        listing = part.relationships_part
        return self.role(part), part.data, listing and listing.data

    @cached_property
    def _contents(self) -> dict[str, list[tuple[str, bytes]]]:
        contents: dict[str, list[tuple[str, bytes]]] = {}
        for part, role in self.roles.items():
            contents.setdefault(role, []).append((part.name, part.data))
        return contents
