# This image has never been built. See docs/fleet.md.
FROM python:3.12-slim
COPY pyproject.toml README.md LICENSE /source/
COPY src /source/src
RUN pip install --no-cache-dir "/source[fleet,anthropic]" && useradd --create-home roadcrew
USER roadcrew
WORKDIR /home/roadcrew
ENTRYPOINT ["roadcrew"]
CMD ["serve", "--host", "0.0.0.0"]
