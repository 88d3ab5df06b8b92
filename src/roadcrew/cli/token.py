"""`roadcrew token`: who may use a server that is not on loopback."""

import sys
from typing import Annotated

import typer

token = typer.Typer(help="Make and withdraw the tokens of the web app's users.", no_args_is_help=True)

Name = Annotated[str, typer.Argument(help="The user. The command line's own trips belong to `local`.")]


@token.command()
def add(
    name: Name,
    owner: Annotated[
        bool | None,
        typer.Option("--owner/--no-owner", help="May change the server's settings. Renewing keeps this."),
    ] = None,
) -> None:
    """Print a new token for a user, in place of any that they had."""
    from roadcrew.store import Database
    from roadcrew.web.accounts import issue_token

    with Database.open() as database:
        print(issue_token(database, name, owner))
    print(f"Give this to {name}. It cannot be shown again.", file=sys.stderr)


@token.command("list")
def list_users() -> None:
    """Show who has a token."""
    from roadcrew.store import Database
    from roadcrew.web.accounts import users

    with Database.open() as database:
        for user in users(database):
            print(f"{user.name} (owner)" if user.is_owner else user.name)


@token.command()
def revoke(name: Name) -> None:
    """Withdraw a user's token. Their trips are kept."""
    from roadcrew.store import Database
    from roadcrew.web.accounts import revoke_token

    with Database.open() as database:
        revoke_token(database, name)
