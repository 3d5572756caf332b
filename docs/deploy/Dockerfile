# From the top of the checkout: docker build -f docs/deploy/Dockerfile -t pairs-site .

FROM python:3.11-slim-bookworm AS build
COPY . /src
RUN python -m venv /opt/pairs-site \
 && /opt/pairs-site/bin/pip install --no-cache-dir -c /src/requirements.lock '/src[redis]'

FROM python:3.11-slim-bookworm
COPY --from=build /opt/pairs-site /opt/pairs-site
ENV PATH=/opt/pairs-site/bin:$PATH PORT=8000
USER 65534:65534
EXPOSE 8000
HEALTHCHECK CMD ["python", "-c", "import os, urllib.request as r; r.urlopen('http://127.0.0.1:%s/healthz' % os.environ['PORT'], timeout=5)"]
# Container hosts say in PORT where to listen. A --port among the arguments comes later, and so wins.
ENTRYPOINT ["sh", "-c", "if [ \"$1\" = serve ]; then shift; set -- serve --port \"$PORT\" \"$@\"; fi; exec pairs-site \"$@\"", "sh"]
CMD ["serve", "--host", "0.0.0.0"]
