"""The first process of every sandbox: it runs commands and moves files for the host.

This package is copied into the sandbox. It runs on Python 3.9 or later, and imports only a few
built-in modules, all of them before the first command, because each attempt waits for it.
"""
