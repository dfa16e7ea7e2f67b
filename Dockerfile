# One stage, because `openenv push --base-image` replaces the first FROM. The base needs
# Python 3.11+ with venv.
ARG BASE_IMAGE=python:3.13-slim
FROM ${BASE_IMAGE}

ENV PATH=/opt/venv/bin:$PATH PYTHONUNBUFFERED=1
WORKDIR /app

# The dependencies have their own layer, which a change to the source leaves cached. OpenEnv
# requires gradio for a page that these servers never load, so it goes, with its largest parts.
# So does pyarrow, which only writes datasets.
COPY pyproject.toml constraints.txt ./
RUN python3 -m venv /opt/venv \
    && python -c "import tomllib; print(*tomllib.load(open('pyproject.toml', 'rb'))['project']['dependencies'], sep='\n')" > requirements.txt \
    && pip install --quiet --no-cache-dir -c constraints.txt -r requirements.txt \
    && pip uninstall --quiet --yes gradio numpy pandas pillow pyarrow

COPY README.md LICENSE ./
COPY env_common env_common
COPY sql_agent_env sql_agent_env
COPY api_design_env api_design_env
RUN pip install --quiet --no-cache-dir --no-deps .

LABEL org.opencontainers.image.title="api-design-env" \
      org.opencontainers.image.description="OpenEnv environments in which language models learn to design REST APIs and write SQL" \
      org.opencontainers.image.version="1.0.0" \
      org.opencontainers.image.licenses="Apache-2.0"

# api_design_env or sql_agent_env. OpenEnv's tools expect port 8000 of either.
ARG ENV_PACKAGE=api_design_env
ENV ENV_PACKAGE=${ENV_PACKAGE} HOST=0.0.0.0 PORT=8000

# The server writes no file, and runs as any user. But fastmcp can't be imported without a HOME.
ENV HOME=/tmp
USER 1000:1000
EXPOSE 8000

# http.client, unlike urllib, ignores the proxy variables that Docker may pass in.
HEALTHCHECK --interval=15s --timeout=5s --start-period=30s \
    CMD ["python", "-c", "import http.client, os; c = http.client.HTTPConnection('127.0.0.1', int(os.environ['PORT'])); c.request('GET', '/health'); raise SystemExit(c.getresponse().status != 200)"]

# -P runs the installed, compiled package and not the source in /app.
CMD ["sh", "-c", "exec python -P -m \"$ENV_PACKAGE\" serve"]
