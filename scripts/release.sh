#!/usr/bin/env bash
# Builds an archive per platform, and their checksums, into dist/.
# usage: scripts/release.sh [OS/ARCH...]
set -euo pipefail
cd "$(dirname "$0")/.."

[ $# -gt 0 ] || set -- {linux,darwin,windows}/{amd64,arm64}
version=$(git describe --tags --always --dirty)
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
mkdir -p dist

for platform; do
	name=toolvet_${version}_${platform/\//_}
	mkdir -p "$stage/$name/docs"
	CGO_ENABLED=0 GOOS=${platform%/*} GOARCH=${platform#*/} \
		go build -trimpath -buildvcs=true -ldflags='-s -w' -o "$stage/$name/" ./cmd/toolvet
	cp README.md "$stage/$name/"
	cp -R docs/*.md docs/rules "$stage/$name/docs/"
	tar -czf "dist/$name.tar.gz" -C "$stage" "$name"
	echo "dist/$name.tar.gz"
done
(cd dist && shasum -a 256 "toolvet_${version}"_*.tar.gz >"toolvet_${version}_checksums.txt")
