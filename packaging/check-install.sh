#!/usr/bin/env bash
# Shows that the package works in a bare root of this Debian release, which has no GCC 16, and that the build
# installs into a prefix. Needs root, for debootstrap.
set -euo pipefail
cd "$(dirname "$0")/.."
work=$(mktemp -d -p /var/tmp)
trap 'rm -rf --one-file-system "$work"' EXIT
example=share/knotwork/examples/net-and-model.knotwork
# shellcheck disable=SC2016 # apt fills this in
mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | head -n 1)

# inside ROOT COMMAND...: Qt finds the program's own folder through /proc. The mounts end with the command.
inside() {
    # shellcheck disable=SC2016 # the inner shell expands these
    unshare --mount --pid --fork --mount-proc="$1/proc" sh -c 'mount --rbind /dev "$0/dev" && exec chroot "$0" "$@"' \
        "$1" env -i HOME=/root PATH=/usr/sbin:/usr/bin:/sbin:/bin DEBIAN_FRONTEND=noninteractive "${@:2}"
}

# Shows the end of the output only if the command fails.
quietly() {
    "$@" >"$work/log" 2>&1 || { tail -n 60 "$work/log" >&2 && return 1; }
}

# A warning, such as that of a model not found, counts as a failure.
renders() {
    local messages
    messages=$(inside "$@" --frames 300 -o /tmp/picture.png 2>&1) && [ -z "$messages" ] && return
    echo "$messages" >&2
    return 1
}

root=$work/root
quietly debootstrap --variant=minbase "$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)" "$root" "$mirror"

echo "== The package, in a root that has nothing else"
cp build/knotwork_*.deb "$root/tmp/knotwork.deb"
quietly inside "$root" apt-get install -y -qq --no-install-recommends /tmp/knotwork.deb
renders "$root" knotwork render "/usr/$example"
mv "$root/tmp/picture.png" "$work"

echo "== A prefix, without its checkout or the package"
quietly inside "$root" dpkg --remove knotwork
quietly cmake --install build --prefix "$root/a prefix"
renders "$root" '/a prefix/bin/knotwork' render "/a prefix/$example"
cmp "$work/picture.png" "$root/tmp/picture.png"
echo "Every installation drew the example."
