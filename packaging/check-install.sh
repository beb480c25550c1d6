#!/usr/bin/env bash
# Shows that an installed Knotwork needs nothing from its checkout. Needs root, for debootstrap.
set -euo pipefail
cd "$(dirname "$0")/.."
work=$(mktemp -d)
trap 'rm -rf --one-file-system "$work"' EXIT
example=share/knotwork/examples/net-and-model.knotwork

# A warning, such as that of a model not found, counts as a failure.
renders() {
    local messages
    messages=$(env -u DISPLAY "$@" --frames 300 2>&1)
    [ -z "$messages" ] || { echo "$messages" >&2 && return 1; }
}

echo "== From the package, in a minimal Debian"
# shellcheck disable=SC2016 # apt fills these in
mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Codename: bookworm' 'Label: Debian' | head -n 1)
debootstrap --variant=minbase bookworm "$work/root" "$mirror" >/dev/null
cp build/knotwork_*.deb "$work/root/tmp/knotwork.deb"
DEBIAN_FRONTEND=noninteractive chroot "$work/root" apt-get install -y -qq --no-install-recommends /tmp/knotwork.deb >/dev/null
# Qt finds the program's own folder through /proc. The mount ends with the command.
renders unshare --pid --fork --mount-proc="$work/root/proc" chroot "$work/root" knotwork render "/usr/$example" -o /tmp/picture.png

echo "== From git, into a prefix"
git -c safe.directory='*' clone --quiet "file://$PWD" "$work/checkout"
cmake -S "$work/checkout" -B "$work/checkout/build" -G Ninja >/dev/null
cmake --build "$work/checkout/build" --parallel "$(nproc)" >/dev/null
cmake --install "$work/checkout/build" --prefix "$work/a prefix" >/dev/null
rm -rf "$work/checkout"
renders "$work/a prefix/bin/knotwork" render "$work/a prefix/$example" -o "$work/picture.png"

cmp "$work/root/tmp/picture.png" "$work/picture.png"
echo "Both installations drew the example, alike."
