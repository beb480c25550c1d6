#!/usr/bin/env bash
# Draws the examples' thumbnails and the manual's pictures. packaging/dev.sh docs runs it on an empty screen.
set -euo pipefail
cd "$(dirname "$0")/../.."
home=$(mktemp -d)
trap 'rm -rf "$home"' EXIT
export XDG_CONFIG_HOME=$home XDG_DATA_HOME=$home LC_ALL=C.UTF-8

declare -A moments=([safety-net]=52 [goal]=22 [trampoline]=40 [pendulum]=0 [wave]=25 [zipline]=240) # the others are shown at rest
for scene in resources/examples/*.knotwork; do
    build/knotwork render "$scene" --frames "${moments[$(basename "$scene" .knotwork)]:-300}" --size 600x450 -o "$home/large.png"
    convert "$home/large.png" -resize 50% -strip "${scene%.knotwork}.png"
done
build/knotwork render resources/examples/sphere-walk.knotwork --frames 1080 --size 1280x560 --stereo cross-eyed \
    -o docs/pictures/walk.png

# photograph PICTURE THEME EXAMPLE [INPUT...], where an input is a key, KEY:TIMES, or a click at X,Y
photograph() {
    mkdir -p "$home/knotwork"
    printf '[General]\ntheme=%s\n[seen]\nwelcome=true\nstereo=true\n[screens]\non-screen\\lastWithTwoEyes=anaglyph\n' "$2" >"$home/knotwork/knotwork.conf"
    build/knotwork "$home/$3.knotwork" &
    local window
    window=$(xdotool search --sync --onlyvisible --name "^$3")
    xdotool windowfocus --sync "$window" sleep 1
    for input in "${@:4}"; do
        case $input in
        *,*) xdotool mousemove --window "$window" "${input%,*}" "${input#*,}" click 1 ;;
        *:*) xdotool key --repeat "${input#*:}" --delay 60 "${input%:*}" ;;
        *) xdotool key "$input" ;;
        esac
        sleep 1
    done
    import -window "$window" -strip "docs/pictures/$1.png"
    kill $!
    wait $! || true
    rm -rf "$home/knotwork"
}
build/knotwork simulate resources/examples/net-and-model.knotwork --frames 600 --pack -o "$home/net-and-model.knotwork"
photograph window dark net-and-model
build/knotwork settle resources/examples/anchors.csv --set net.material.preset=polyester --set net.slack=0.01 \
    --set 'net.groups=[{"name": "border", "slack": 0, "material": {"preset": "steel-wire"}}]' \
    --set 'view.rotation=[0.96, 0.17, 0.2, 0.04]' --set view.style=wire --set 'view.background=#fafafa' -o "$home/saddle.knotwork"
photograph saddle light saddle Home minus e
build/knotwork simulate resources/examples/tablecloth.knotwork --frames 300 --pack -o "$home/tablecloth.knotwork"
photograph drape light tablecloth
build/knotwork simulate resources/examples/cargo-net.knotwork --frames 300 -o "$home/cargo-net.knotwork"
photograph stereo dark cargo-net s
cp resources/examples/play-pyramid.knotwork "$home"
photograph pyramid light play-pyramid e
cp resources/examples/loft-net.knotwork "$home"
photograph cases light loft-net e 480,578
cp resources/examples/safety-net.knotwork "$home"
photograph catch light safety-net 1200,602 245,483 period:138

printf '[General]\ntheme=light\n' | install -D /dev/stdin "$home/knotwork/knotwork.conf"
build/knotwork resources/examples/play-dome.dxf &
dialog=$(xdotool search --sync --onlyvisible --name '^play-dome.dxf')
xdotool windowfocus --sync "$dialog" sleep 1
import -window "$dialog" -strip docs/pictures/import.png
kill $!
