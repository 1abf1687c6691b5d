# Python comes from conda-forge for the sake of its SQLite. Debian's, which the python images use, is older than 3.51.3,
# and can corrupt a database that several processes write: https://sqlite.org/wal.html#walresetbug
FROM mambaorg/micromamba:2 AS build
USER root
ENV PATH=/opt/python/bin:$PATH HF_HOME=/opt/huggingface
RUN micromamba create --yes --prefix /opt/python --override-channels --channel conda-forge \
    python=3.11 pip "libsqlite>=3.51.3"
WORKDIR /source
COPY requirements/runtime.txt .
RUN pip install --no-cache-dir --no-deps --requirement runtime.txt
COPY . .
# Fetching checks the model's digests and leaves it in HF_HOME, where every command finds it with no configuration.
RUN pip install --no-cache-dir --no-deps . && otlp-detector fetch-model /tmp/model && chmod -R a+rX "$HF_HOME"

FROM debian:trixie-slim
LABEL org.opencontainers.image.title=otlp-detector org.opencontainers.image.licenses=Apache-2.0
ENV PATH=/opt/python/bin:$PATH HF_HOME=/opt/huggingface OTLP_DETECTOR_STATE_DIR=/var/lib/otlp-detector
COPY --from=build /opt/python /opt/python
COPY --from=build /opt/huggingface /opt/huggingface
RUN python -c "import sqlite3; assert sqlite3.sqlite_version_info >= (3, 51, 3), sqlite3.sqlite_version" \
    && useradd --uid 10001 --user-group --no-create-home detector \
    && install --directory --owner detector --group detector --mode 700 "$OTLP_DETECTOR_STATE_DIR"
USER 10001:10001
EXPOSE 4317 4318 8888 13133
ENTRYPOINT ["otlp-detector"]
CMD ["serve"]
