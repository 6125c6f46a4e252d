# From the repository's root: docker build --file deploy/Dockerfile --tag valka .

FROM node:24-trixie-slim AS node

FROM rust:1.96-trixie AS build
COPY --from=node /usr/local/bin/ /usr/local/bin/
COPY --from=node /usr/local/lib/node_modules/ /usr/local/lib/node_modules/
RUN apt-get update \
    && apt-get install --yes --no-install-recommends binaryen \
    && rustup target add wasm32-unknown-unknown
WORKDIR /source
COPY . .
RUN bin/build packages wasm frontend && cargo build --release --locked --bin valka

FROM debian:trixie-slim
RUN apt-get update \
    && apt-get install --yes --no-install-recommends ca-certificates curl \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --no-create-home valka \
    && install --directory --owner valka --group valka --mode 0700 /data
COPY --from=build /source/target/release/valka /usr/local/bin/valka
ENV LOCO_ENV=production VALKA_BIND=0.0.0.0 VALKA_DATA_DIR=/data
USER valka
WORKDIR /data
VOLUME /data
EXPOSE 5150
HEALTHCHECK CMD curl --fail --silent "http://127.0.0.1:${PORT:-5150}/_readiness"
ENTRYPOINT ["valka"]
CMD ["start", "--no-banner"]
