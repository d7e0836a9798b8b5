# The operator:
#   docker build --tag holdfast .
# The same with providers inside, for a cluster that cannot download them:
#   docker build --tag holdfast --target air-gap --build-arg PROVIDERS=examples/aws/provider.yaml .

# Rust, a C compiler and dash. Its glibc may be no newer than the runtime's.
ARG BUILD_IMAGE=docker.io/library/rust:1.95-trixie
# glibc and the public certificate authorities.
ARG RUNTIME_IMAGE=gcr.io/distroless/cc-debian13:nonroot

FROM ${BUILD_IMAGE} AS build
WORKDIR /source
COPY . .
RUN --mount=type=cache,target=/usr/local/cargo/registry \
    --mount=type=cache,target=/source/target \
    cargo build --locked --release --bin holdfast && cp target/release/holdfast /usr/local/bin/

FROM build AS download
# A manifest with Providers, or a folder of them, in the build context.
ARG PROVIDERS
RUN holdfast mirror -f "${PROVIDERS:?give --build-arg PROVIDERS=FILE}" /providers && chmod -R a+rX /providers

FROM ${RUNTIME_IMAGE} AS base
LABEL org.opencontainers.image.title=holdfast org.opencontainers.image.licenses=Apache-2.0
COPY --from=build /usr/local/bin/holdfast /usr/local/bin/holdfast
# AWS's SDK runs a `credential_process` with `sh -c`.
COPY --from=build /usr/bin/dash /usr/bin/sh
USER 65532:65532
# The runtime's own is the home of 65532, which the user that OpenShift picks cannot enter.
WORKDIR /
EXPOSE 8080
ENTRYPOINT ["/usr/local/bin/holdfast"]
CMD ["run"]

FROM base AS air-gap
COPY --from=download /providers /providers
ENV HOLDFAST_NO_DOWNLOADS=true

# Last, so that it is the default.
FROM base AS operator
