"""The names that a shell offers. They are the built-in ones, since a project's settings may be broken."""

from forwardtest.lint.catalogue import catalogue
from forwardtest.sources.data import data_path
from forwardtest.sources.hosts import host_table


def scenarios() -> list[str]:
    return sorted(file.stem for file in data_path("fixtures").glob("*.yaml"))


def rules() -> list[str]:
    return list(dict.fromkeys(name for rule in catalogue().values() for name in (rule.id, rule.family)))


def topics() -> list[str]:
    return [*scenarios(), *catalogue()]


def hosts() -> list[str]:
    return list(host_table("loading"))
