# The Home Assistant agent and the server. The run folder is mounted; see compose.yaml.
FROM python:3.12-slim
COPY . /source
RUN pip install --no-cache-dir '/source[assist,serve]' && rm -r /source \
    && useradd --create-home --uid 1000 oov && install -d -o oov /data
USER oov
WORKDIR /data
ENV XDG_CACHE_HOME=/data/cache
ENTRYPOINT ["oov-jax"]
