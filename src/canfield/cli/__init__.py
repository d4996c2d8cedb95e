"""CPython only: the commands, the local server, files of games and surveys."""
