FROM python:3.11-slim

ENV PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1

WORKDIR /src
COPY requirements.txt ./
RUN pip install -r requirements.txt
COPY pyproject.toml README.md LICENSE ./
COPY bot bot
COPY cogs cogs
# A new volume takes its owner and mode from the folder that it is mounted on.
RUN pip install --no-deps . \
    && useradd --uid 10001 --no-create-home --shell /usr/sbin/nologin aethyr \
    && install -d -o aethyr -g aethyr -m 700 /data

USER 10001
WORKDIR /data
ENV DATABASE_PATH=/data/aethyr.db
CMD ["aethyr", "run"]
