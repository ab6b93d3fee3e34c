"""Other people's programs, run on files that nobody trusts. Each is a folder like a harness's."""
