"""Who a command or a file operation runs as."""

# ruff: noqa: PTH102, PTH110, PTH123  (pathlib is slow to import)
from __future__ import annotations

import os
import pwd


class UnknownUser(Exception):
    pass


class Account:
    def __init__(self, name: str, uid: int, gid: int, home: str) -> None:
        self.name, self.uid, self.gid, self.home = name, uid, gid, home
        self.groups = [gid]
        self.is_other = uid != os.getuid()

    def become(self) -> None:
        """For good, in a new process."""
        if self.is_other:
            os.setgroups(self.groups)
            os.setgid(self.gid)
            os.setuid(self.uid)

    def __enter__(self) -> None:
        """For one file operation, which then needs no free process slot."""
        if self.is_other:
            os.setgroups(self.groups)
            os.setegid(self.gid)
            os.seteuid(self.uid)

    def __exit__(self, *exception: object) -> None:
        if self.is_other:
            os.seteuid(os.getuid())
            os.setegid(os.getgid())
            os.setgroups([])


def look_up(user: str | None, default: Account) -> Account:
    if user in (None, default.name, str(default.uid)):
        return default
    if user is None or not default.is_other:
        raise UnknownUser(f"this sandbox has no user but {default.name}, so it cannot be {user!r}")
    try:
        entry = pwd.getpwuid(int(user)) if user.isdecimal() else pwd.getpwnam(user)
    except (KeyError, ValueError):
        raise UnknownUser(f"this sandbox has no user {user!r}") from None
    account = Account(entry.pw_name, entry.pw_uid, entry.pw_gid, entry.pw_dir)
    if account.is_other:
        account.groups = os.getgrouplist(account.name, account.gid)
    return account


def register(account: Account) -> None:
    """Gives the sandbox's own /etc the names that programs expect to find."""
    line = f"{account.name}:x:{account.uid}:{account.gid}::{account.home}:/bin/sh\n"
    _append("/etc/passwd", line, first="root:x:0:0::/root:/bin/sh\n")
    _append("/etc/group", f"{account.name}:x:{account.gid}:\n", first="root:x:0:\n")
    _append("/etc/hosts", f"127.0.0.1 localhost {os.uname().nodename}\n")
    # Without these rules, not even root may add an account.
    if account.is_other and not os.path.exists("/etc/pam.d"):
        os.mkdir("/etc/pam.d")
        _append("/etc/pam.d/other", "auth required pam_rootok.so\naccount required pam_rootok.so\n")


def _append(path: str, line: str, first: str = "") -> None:
    with open(path, "ab") as file:
        file.write((line if file.tell() else first + line).encode())
