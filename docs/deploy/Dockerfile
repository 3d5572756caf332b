# From the top of the checkout: docker build -f docs/deploy/Dockerfile -t pairs-site .

FROM python:3.11-slim-bookworm AS build
COPY . /src
RUN python -m venv /opt/pairs-site \
 && /opt/pairs-site/bin/pip install --no-cache-dir -c /src/requirements.lock /src

FROM python:3.11-slim-bookworm
COPY --from=build /opt/pairs-site /opt/pairs-site
ENV PATH=/opt/pairs-site/bin:$PATH
USER 65534:65534
EXPOSE 8000
HEALTHCHECK CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz', timeout=5)"]
ENTRYPOINT ["pairs-site"]
CMD ["serve", "--host", "0.0.0.0"]
