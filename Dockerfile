FROM python:3.11-slim-bookworm AS build
ENV PATH=/opt/venv/bin:$PATH HF_HOME=/opt/huggingface
WORKDIR /source
COPY requirements/runtime.txt .
RUN python -m venv /opt/venv && pip install --no-cache-dir --no-deps --requirement runtime.txt
COPY . .
# Fetching checks the model's digests and leaves it in HF_HOME, where every command finds it with no configuration.
RUN pip install --no-cache-dir --no-deps . && otlp-detector fetch-model /tmp/model && chmod -R a+rX "$HF_HOME"

FROM python:3.11-slim-bookworm
LABEL org.opencontainers.image.title=otlp-detector org.opencontainers.image.licenses=Apache-2.0
ENV PATH=/opt/venv/bin:$PATH HF_HOME=/opt/huggingface OTLP_DETECTOR_STATE_DIR=/var/lib/otlp-detector
COPY --from=build /opt /opt
RUN useradd --uid 10001 --user-group --no-create-home detector \
    && install --directory --owner detector --group detector --mode 700 "$OTLP_DETECTOR_STATE_DIR"
USER 10001:10001
EXPOSE 4317 4318 8888 13133
ENTRYPOINT ["otlp-detector"]
CMD ["serve"]
