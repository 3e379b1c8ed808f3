"""Plays each mode through the client that openapi-python-client generates."""

import sys
from typing import TypeVar

from tablero_client import AuthenticatedClient, Client, models
from tablero_client.api.players import sign_up
from tablero_client.api.soldados import soldados_act, soldados_create_game
from tablero_client.api.vecindad import vecindad_act, vecindad_create_game
from tablero_client.api.xochimilco import xochimilco_act, xochimilco_create_game

T = TypeVar("T")


def expect(answer: T | models.Problem | None) -> T:
    assert answer is not None and not isinstance(answer, models.Problem), answer
    return answer


def choose(actions: list[T], version: int) -> T:
    """Any action but the last, which is to quit."""
    return actions[version % (len(actions) - 1)]


def play_vecindad(client: AuthenticatedClient) -> int:
    setup = models.VecindadNewGame(seed="client")
    game: models.VecindadGame = expect(
        vecindad_create_game.sync(client=client, body=setup)
    )
    while game.status == models.Status.ACTIVE:
        action = choose(game.legal_actions, game.version)
        game = expect(vecindad_act.sync(game.id, client=client, body=action))
    late = vecindad_act.sync(game.id, client=client, body=action)
    assert isinstance(late, models.Problem)
    assert late.code == models.ProblemCode.GAME_OVER
    return game.version


def play_soldados(client: AuthenticatedClient) -> int:
    setup = models.SoldadosNewGame(seed="client")
    game: models.SoldadosGame = expect(
        soldados_create_game.sync(client=client, body=setup)
    )
    while game.status == models.Status.ACTIVE:
        action = choose(game.legal_actions, game.version)
        game = expect(soldados_act.sync(game.id, client=client, body=action))
    return game.version


def play_xochimilco(client: AuthenticatedClient) -> int:
    setup = models.XochimilcoNewGame(seed="client")
    game: models.XochimilcoGame = expect(
        xochimilco_create_game.sync(client=client, body=setup)
    )
    while game.status == models.Status.ACTIVE:
        action = choose(game.legal_actions, game.version)
        if isinstance(action, models.XochimilcoActionAnswer):
            action.value = 7
        game = expect(xochimilco_act.sync(game.id, client=client, body=action))
    return game.version


def main(url: str) -> None:
    form = models.SignUp(name="Python")
    session: models.Session = expect(sign_up.sync(client=Client(url), body=form))
    client = AuthenticatedClient(url, token=session.token)
    for play in (play_vecindad, play_soldados, play_xochimilco):
        mode = play.__name__.removeprefix("play_")
        print(f"Python played {mode} to version {play(client)}")


if __name__ == "__main__":
    main(sys.argv[1])
