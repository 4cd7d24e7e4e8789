FROM python:3.12-slim AS wheel
WORKDIR /source
COPY . .
RUN pip wheel --no-cache-dir --no-deps --wheel-dir /wheel .

FROM python:3.12-slim
RUN --mount=from=wheel,source=/wheel,target=/wheel \
    pip install --no-cache-dir "$(echo /wheel/*.whl)[llm]"
RUN useradd --uid 10001 --create-home qbm && install -d -o qbm -g qbm /data
USER 10001
ENV QBM_HOME=/data/home QBM_CACHE=/data/cache QBM_HOST=0.0.0.0
VOLUME /data
EXPOSE 8000
# The first start downloads and loads the commentaries.
HEALTHCHECK --interval=15s --timeout=10s --start-period=10m \
    CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/ready')"]
ENTRYPOINT ["qbm"]
CMD ["up"]
