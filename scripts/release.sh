#!/usr/bin/env bash
# Builds an archive per platform, and their checksums, into dist/.
# usage: scripts/release.sh [OS/ARCH...]
set -euo pipefail
cd "$(dirname "$0")/.."

[ $# -gt 0 ] || set -- {linux,darwin,windows}/{amd64,arm64}
version=$(git describe --tags --always --dirty)
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
mkdir -p dist "$stage/pages"

shipped=(README.md CHANGELOG.md 'docs/*.md' examples golangci/example)
git ls-files -z "${shipped[@]}" | tar -c --null -T - | tar -x -C "$stage/pages"

# Every link in a page must lead to a file of the archive.
(cd "$stage/pages" && grep -roE --include='*.md' '\]\([[:alnum:]_./-]+[#)]' .) | while IFS=: read -r page link; do
	link=${link:2:${#link}-3}
	if [ ! -e "$stage/pages/${page%/*}/$link" ]; then
		echo "${page#./} links to $link, which is not shipped" >&2
		exit 1
	fi
done

for platform; do
	name=toolvet_${version}_${platform/\//_}
	cp -R "$stage/pages" "$stage/$name"
	CGO_ENABLED=0 GOOS=${platform%/*} GOARCH=${platform#*/} \
		go build -trimpath -buildvcs=true -ldflags='-s -w' -o "$stage/$name/" ./cmd/toolvet
	tar -czf "dist/$name.tar.gz" -C "$stage" "$name"
	echo "dist/$name.tar.gz"
done
(cd dist && shasum -a 256 "toolvet_${version}"_*.tar.gz >"toolvet_${version}_checksums.txt")
