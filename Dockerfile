# docs/hosting/container.md says how to use this, and what has not been tried.

# The full image has the libraries that a newer Node needs, and a compiler for a missing wheel.
FROM python:3.13 AS build
WORKDIR /source
COPY pyproject.toml constraints.txt README.md ./
COPY scripts scripts
COPY web web
COPY src src
# Building the package fetches Node and builds the client. Neither Node nor the sources are kept.
RUN python -m venv /opt/gamenight \
    && /opt/gamenight/bin/pip install --no-cache-dir --constraint constraints.txt ".[postgresql]"

FROM python:3.13-slim
# A new volume takes the owner of /data. The number is fixed so that an upgrade can still write.
RUN useradd --uid 10001 --user-group --no-create-home --home-dir /data gamenight \
    && install --directory --owner 10001 --group gamenight --mode 700 /data
COPY --from=build /opt/gamenight /opt/gamenight
# The database and the automatic backups, PostgreSQL's too, go in $XDG_DATA_HOME/gamenight.
ENV PATH=/opt/gamenight/bin:$PATH \
    XDG_DATA_HOME=/data \
    GAMENIGHT_HOST=0.0.0.0 \
    GAMENIGHT_PORT=8420
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 8420

# http.client, unlike urllib, ignores the HTTP_PROXY that an engine may set.
HEALTHCHECK --interval=30s --timeout=10s --start-period=30s \
    CMD ["python", "-c", "import http.client, os, sys; c = http.client.HTTPConnection('127.0.0.1', int(os.environ['GAMENIGHT_PORT']), timeout=8); c.request('GET', '/api/health'); sys.exit(c.getresponse().status != 200)"]

# Without a public URL, invites would carry the container's own address, which no player can reach.
# `exec` lets the server itself hear SIGTERM.
CMD ["sh", "-c", ": \"${GAMENIGHT_PUBLIC_URL:?set it to the address that players will use, such as http://192.168.1.20:8420/}\"; exec gamenight serve --no-browser"]
