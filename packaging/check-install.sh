#!/usr/bin/env bash
# Shows that Knotwork builds, passes its tests and installs in a bare root of each Debian release that is named.
# It takes the last commit. Needs root, for debootstrap.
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

for release in "$@"; do
    builder=$work/$release-builder user=$work/$release-user
    quietly debootstrap --variant=minbase "$release" "$builder" "$mirror"
    cp -a "$builder" "$user"
    mkdir "$builder/knotwork"
    git -c safe.directory='*' archive HEAD | tar -x -C "$builder/knotwork"

    for command in run test package; do
        echo "== $release: dev.sh $command"
        quietly inside "$builder" /knotwork/packaging/dev.sh "$command"
    done

    echo "== $release: the package, in a root that has nothing else"
    cp "$builder"/knotwork/build/knotwork_*.deb "$user/tmp/knotwork.deb"
    quietly inside "$user" apt-get install -y -qq --no-install-recommends /tmp/knotwork.deb
    renders "$user" knotwork render "/usr/$example"

    echo "== $release: a prefix, without its checkout"
    quietly inside "$builder" cmake --install /knotwork/build --prefix '/a prefix'
    rm -rf "$builder/knotwork"
    renders "$builder" '/a prefix/bin/knotwork' render "/a prefix/$example"
    cmp "$user/tmp/picture.png" "$builder/tmp/picture.png"
    rm -rf --one-file-system "$builder" "$user"
done
echo "Every installation drew the example."
