"""Reads games from files, however they were typed or saved: JSON, tables, lists and links.

games.py recognises the format. That format's parser yields a "record" for each game: where it is in
the file, such as "line 3", and its "fields", which are (name, value) pairs. listings.py checks a
record and makes a `Listing` of it, from which a `Game` is dealt.
"""
