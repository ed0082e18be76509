"""The cache holds rate counts and things that can be worked out again, so the site outlives it."""

from collections.abc import Callable
from typing import Any

from django.core.cache.backends.locmem import LocMemCache
from django.core.cache.backends.redis import RedisCache
from redis import RedisError

_in_process = LocMemCache("while-redis-is-down", {})


def _or_in_process(name: str) -> Callable[..., Any]:
    def call(self: RedisCache, *arguments: Any, **options: Any) -> Any:
        try:
            return getattr(RedisCache, name)(self, *arguments, **options)
        except RedisError:
            return getattr(_in_process, name)(*arguments, **options)

    return call


class RedisOrMemoryCache(RedisCache):
    """While Redis is down, each process counts for itself, so rate limits still hold."""

    add = _or_in_process("add")
    delete = _or_in_process("delete")
    delete_many = _or_in_process("delete_many")
    get = _or_in_process("get")
    get_many = _or_in_process("get_many")
    has_key = _or_in_process("has_key")
    incr = _or_in_process("incr")
    set = _or_in_process("set")
    set_many = _or_in_process("set_many")
    touch = _or_in_process("touch")
