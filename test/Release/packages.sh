#!/usr/bin/env bash
# Does the main job from each way of getting the project, outside the checkout
# and with the build tree moved away. FetchContent builds the last commit anew.
#
# usage: packages.sh BUILD-FOLDER
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
build=$(realpath "$1")
scratch=$(mktemp -d)
trap '[[ -d $build ]] || mv "$build.away" "$build"; rm -rf "$scratch"' EXIT
cd "$scratch"
cp -r "$root/test/Driver/Inputs/"{hello.m,Zoo} .

# main_job PREFIX
main_job() {
  local flags
  rm -f hello.cpp hello
  "$1/bin/objc-rewrite" -rewrite-objc hello.m -o hello.cpp
  read -ra flags < <("$1/bin/objc-rewrite" --cxxflags --libs)
  g++ -Wall -Werror hello.cpp "${flags[@]}" -o hello
  ./hello | grep 'hello, world'
}

cmake --install "$build" --prefix installed >/dev/null
cpack --config "$build/CPackConfig.cmake" -B packages
mv "$build" "$build.away"

echo '== A moved install tree'
mv installed moved
main_job moved

echo '== The Debian packages'
apt-get install --simulate ./packages/*.deb | grep ^Inst
for package in packages/*.deb; do
  dpkg-deb --field "$package" Package Installed-Size Depends
  dpkg-deb --extract "$package" unpacked
done
main_job unpacked/usr

echo '== The runtime package alone'
dpkg-deb --field packages/objc-rewrite-runtime_*.deb Depends | grep libicu | grep -viE 'llvm|clang'
dpkg-deb --extract packages/objc-rewrite-runtime_*.deb runtime
read -ra flags < <(PKG_CONFIG_PATH=$PWD/runtime/usr/lib/pkgconfig pkg-config --cflags --libs objc-rewrite)
g++ hello.cpp "${flags[@]}" -o hello
./hello | grep 'hello, world'
mv "$build.away" "$build"

echo '== FetchContent'
cmake -G Ninja -S Zoo/Package -B fetched "-DREPOSITORY=file://$root" --log-level=WARNING
cmake --build fetched
fetched/zoo | grep 'Owl hoots'
echo 'All four ways work.'
