import asyncio
import socket

import pytest
import uvicorn
from starlette.responses import PlainTextResponse

from gamenight.core import Malformed
from gamenight.server.reach.listener import ListeningServer, ListeningSocket


async def answer_at(host, port):
    reader, writer = await asyncio.open_connection(host, port)
    writer.write(b"GET / HTTP/1.0\r\n\r\n")
    answer = await reader.read()
    writer.close()
    return answer.rpartition(b"\n")[2]


def while_serving(scene):
    """On asyncio's own loop, which is the one that Windows uses."""

    async def main():
        listener = ListeningSocket("127.0.0.1", 0)
        config = uvicorn.Config(PlainTextResponse("Here"), lifespan="off", log_config=None)
        server = ListeningServer(config, listener)
        serving = asyncio.create_task(server.serve([listener.socket]))
        assert await answer_at("127.0.0.1", listener.port) == b"Here"
        try:
            await scene(listener)
        finally:
            server.should_exit = True
            await serving

    asyncio.run(main())


def test_it_listens_again_when_the_loop_has_closed_its_socket():
    async def scene(listener):
        for _ in range(2):
            # What Windows' loop does after a connection is aborted before it is accepted.
            asyncio.get_running_loop().remove_reader(listener.socket)
            listener.socket.close()
            with pytest.raises(ConnectionRefusedError):
                socket.create_connection(("127.0.0.1", listener.port))
            while listener.socket.fileno() == -1:
                await asyncio.sleep(0.01)
            assert await answer_at("127.0.0.1", listener.port) == b"Here"

    while_serving(scene)


def test_a_move_that_fails_leaves_it_where_it_was():
    async def scene(listener):
        in_the_way = socket.create_server(("127.0.0.2", listener.port))
        with in_the_way, pytest.raises(Malformed, match="is in use"):
            await listener.move_to("0.0.0.0")
        assert listener.host == "127.0.0.1"
        assert await answer_at("127.0.0.1", listener.port) == b"Here"

    while_serving(scene)
