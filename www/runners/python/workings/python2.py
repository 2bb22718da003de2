"""Recognises a program for Python 2, which some judges still run."""

import re

MESSAGE = "This looks like Python 2, and the page runs only Python 3"

# What Python 3 dropped, by the error that its absence raises.
_DROPPED: dict[type, str] = {
    NameError: "raw_input xrange unichr unicode basestring long",
    AttributeError: "maxint iteritems iterkeys itervalues has_key izip imap ifilter",
    ImportError: "maxint izip imap ifilter",
    ModuleNotFoundError: "Queue StringIO cStringIO cPickle __builtin__ future_builtins psyco",
}
_STRING_OR_COMMENT = re.compile(r"""('''|\"\"\"|'|")(?:\\.|(?!\1).)*\1|#[^\n]*""", re.DOTALL)
_OLD_SYNTAX = re.compile(
    r"""(?:^|[:;])[ \t]*(?:print|exec)(?:[ \t]+[\w"\[{-]|[ \t]*>>|")  # statements, not calls
    | \braise[ \t]+\w+[ \t]*, | \blambda[ \t]*\( | \b\d+L\b | <> | `.+` | \bur"
    """,
    re.MULTILINE | re.VERBOSE,
)
_NEW_SYNTAX = re.compile(
    r"""\b[fF]" | \bnonlocal\b | := | \)[ \t]*-> | \bprint\((?:\*|.*\b(?:end|sep|file|flush)=)""",
    re.VERBOSE,
)


def explains_syntax_error(text: str) -> bool:
    code = _code_only(text)
    return bool(_OLD_SYNTAX.search(code)) and not _is_python3(code)


def explains_missing(error: BaseException, text: str) -> bool:
    """Whether a variable, attribute or module is missing because Python 3 dropped it."""
    name = getattr(error, "name_from", None) or getattr(error, "name", None)
    dropped = _DROPPED.get(type(error), "").split()
    return name in dropped and not _is_python3(_code_only(text))


def _is_python3(code: str) -> bool:
    return "print_function" not in code and bool(_NEW_SYNTAX.search(code))


def _code_only(text: str) -> str:
    """The text with its comments removed and its strings emptied."""
    return _STRING_OR_COMMENT.sub(lambda found: '""' if found[1] else "", text)
