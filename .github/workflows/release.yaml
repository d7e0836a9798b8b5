# A tag such as v0.1.0 publishes the image ghcr.io/OWNER/holdfast, the chart oci://ghcr.io/OWNER/charts/holdfast, and a
# release with the command line and an SBOM. Cosign signs each with this workflow's identity, so there is no key to keep.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  version:
    runs-on: ubuntu-24.04
    outputs:
      version: ${{ steps.names.outputs.version }}
      registry: ${{ steps.names.outputs.registry }}
    steps:
      - uses: actions/checkout@v5
        with: {persist-credentials: false}
      - name: Check that the tag, the crate and the chart agree
        id: names
        run: |
          version=${GITHUB_REF_NAME#v}
          has() { grep -qxF "$2" "$1" || { echo "::error file=$1::the tag needs the line: $2"; exit 1; }; }
          has Cargo.toml "version = \"$version\""
          has charts/holdfast/Chart.yaml "version: $version"
          has charts/holdfast/Chart.yaml "appVersion: $version"
          echo "version=$version" >> "$GITHUB_OUTPUT"
          echo "registry=ghcr.io/${GITHUB_REPOSITORY_OWNER,,}" >> "$GITHUB_OUTPUT"

  test:
    uses: ./.github/workflows/test.yaml

  image:
    needs: [version, test]
    strategy:
      matrix:
        include:
          - {arch: amd64, runner: ubuntu-24.04}
          - {arch: arm64, runner: ubuntu-24.04-arm}
    runs-on: ${{ matrix.runner }}
    permissions: {contents: read, packages: write}
    env:
      IMAGE: ${{ needs.version.outputs.registry }}/holdfast:${{ needs.version.outputs.version }}-${{ matrix.arch }}
    steps:
      - uses: actions/checkout@v5
        with: {persist-credentials: false}
      - name: Build the image, and run it as the chart does
        run: |
          docker build --tag "$IMAGE" --label "org.opencontainers.image.source=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY" .
          docker run --rm --read-only --cap-drop ALL --network none "$IMAGE" crds > crd.yaml
          diff <(tail -n +2 crd.yaml) <(tail -n +2 deploy/crd.yaml)
      - name: Push it
        env:
          TOKEN: ${{ github.token }}
        run: |
          docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<< "$TOKEN"
          docker push "$IMAGE"

  # Built on an older Ubuntu, so that it needs no recent glibc.
  cli:
    needs: [version, test]
    strategy:
      matrix:
        include:
          - {arch: amd64, runner: ubuntu-22.04}
          - {arch: arm64, runner: ubuntu-22.04-arm}
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v5
        with: {persist-credentials: false}
      - uses: ./.github/actions/toolchain
      - name: Build the command line
        env:
          ARCHIVE: holdfast_${{ needs.version.outputs.version }}_linux_${{ matrix.arch }}.tar.gz
        run: |
          cargo build --locked --release --bin holdfast
          tar --create --gzip --file "$ARCHIVE" LICENSE --directory target/release holdfast
      - uses: actions/upload-artifact@v4
        with: {name: "cli-${{ matrix.arch }}", path: "holdfast_*.tar.gz", if-no-files-found: error}

  publish:
    needs: [version, image, cli]
    runs-on: ubuntu-24.04
    permissions: {contents: write, packages: write, id-token: write}
    env:
      REGISTRY: ${{ needs.version.outputs.registry }}
      VERSION: ${{ needs.version.outputs.version }}
      TOKEN: ${{ github.token }}
    steps:
      - uses: actions/checkout@v5
        with: {persist-credentials: false}
      - uses: sigstore/cosign-installer@v3
      - uses: actions/download-artifact@v5
        with: {pattern: "cli-*", merge-multiple: true, path: dist}
      # From Cargo.lock, since a scan of the image cannot see the crates inside the binary.
      - uses: anchore/sbom-action@v0
        with: {file: Cargo.lock, format: spdx-json, output-file: dist/holdfast.spdx.json, upload-artifact: false, upload-release-assets: false}
      - name: Join the two images under one tag
        run: |
          docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<< "$TOKEN"
          docker buildx imagetools create --tag "$REGISTRY/holdfast:$VERSION" "$REGISTRY/holdfast:$VERSION"-{amd64,arm64}
      - name: Publish the chart, pointed at that image and at this release's runbook
        run: |
          sed -i -e "s|^  repository: holdfast$|  repository: $REGISTRY/holdfast|" \
            -e "s|^  runbookBaseUrl: .*|  runbookBaseUrl: $GITHUB_SERVER_URL/$GITHUB_REPOSITORY/blob/$GITHUB_REF_NAME/|" \
            charts/holdfast/values.yaml
          helm package charts/holdfast
          helm registry login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<< "$TOKEN"
          helm push "holdfast-$VERSION.tgz" "oci://$REGISTRY/charts"
      - name: Sign the image and the chart by digest, and attach the SBOM
        run: |
          digest() { docker buildx imagetools inspect --raw "$1:$VERSION" | sha256sum | cut -d' ' -f1; }
          image=$REGISTRY/holdfast@sha256:$(digest "$REGISTRY/holdfast")
          cosign sign --yes --recursive "$image"
          cosign attest --yes --type spdxjson --predicate dist/holdfast.spdx.json "$image"
          cosign sign --yes "$REGISTRY/charts/holdfast@sha256:$(digest "$REGISTRY/charts/holdfast")"
      - name: Publish the command line and the SBOM, with signed checksums
        working-directory: dist
        run: |
          sha256sum holdfast* > SHA256SUMS
          cosign sign-blob --yes --bundle SHA256SUMS.sigstore.json SHA256SUMS
          GH_TOKEN=$TOKEN gh release create "$GITHUB_REF_NAME" --verify-tag --notes "CHANGELOG.md has the upgrade steps." ./*
