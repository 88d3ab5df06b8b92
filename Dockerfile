# Neither this file nor compose.yaml has been run: the project's test machine has no Docker.
FROM python:3.12-slim
COPY pyproject.toml README.md LICENSE /source/
COPY src /source/src
RUN pip install --no-cache-dir "/source[fleet,anthropic]" && useradd --create-home roadcrew
USER roadcrew
WORKDIR /home/roadcrew
ENTRYPOINT ["roadcrew"]
CMD ["serve", "--host", "0.0.0.0"]
