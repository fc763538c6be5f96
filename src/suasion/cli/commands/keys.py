"""suasion keys"""

from contextlib import closing
from typing import Annotated, Literal

from typer import Argument, Option, Typer

from suasion.cli.options import DbOption, JsonOption
from suasion.cli.terminal import out, print_json, printable, say
from suasion.text import storable

command = Typer(help="Make and revoke keys, and sign in to the console.")


@command.command()
def create(
    name: Annotated[str, Argument(help="What the key is for.")] = "key",
    kind: Annotated[
        Literal["secret", "publishable", "metrics"],
        Option(help="secret: your backend. publishable: a page's script tag. metrics: Prometheus."),
    ] = "secret",
    db: DbOption = None,
) -> None:
    """Print a new key. Only its hash is stored."""
    from suasion.store import Store, keys

    with closing(Store(db)) as store:
        key, secret = store.run_sync(keys.create, kind, storable(name))
    say(f"Keep this {kind} key: it is not shown again. Its id is {key.id}.")
    print(secret)


@command.command("list")
def list_keys(json: JsonOption = False, db: DbOption = None) -> None:
    """Show the keys and console sessions."""
    from suasion.store import Store, keys

    with closing(Store(db)) as store:
        found = store.run_sync(keys.listed)
    if not found:
        say("There are no keys; make one with 'suasion keys create'.")
    for key in found:
        if json:
            print_json(
                key.model_dump(mode="json", include={"id", "kind", "name", "created_at", "revoked_at"})
            )
        else:
            state = "revoked" if key.revoked_at else "active"
            out.print(f"{key.id}  {key.kind:11}  {state:7}  {key.created_at:%Y-%m-%d}  {printable(key.name)}")


@command.command()
def revoke(
    key: Annotated[str, Argument(help="The key's id, or the key itself.")], db: DbOption = None
) -> None:
    """Stop a key or a console session from working. Every replica obeys at once."""
    from suasion.store import Store, keys

    with closing(Store(db)) as store:
        found = store.run_sync(keys.find, key)
        store.run_sync(keys.revoke, found.id if found else key)
    say("Revoked.")


@command.command()
def sign_in(
    url: Annotated[
        str, Option(help="The server's address, as your browser reaches it.")
    ] = "http://127.0.0.1:8000",
    db: DbOption = None,
) -> None:
    """Print a link that signs one browser in to the console."""
    from suasion.server.sign_in import sign_in_link
    from suasion.store import Store

    with closing(Store(db)) as store:
        print(store.run_sync(sign_in_link, url))
