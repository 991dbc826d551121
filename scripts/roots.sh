# shellcheck shell=bash disable=SC2154 # common.sh sets root.
# Bare Debian roots to work in. Sourced after common.sh. All of it needs root, for debootstrap and chroot.

# create_debian_root CODENAME DIRECTORY: makes one, unless it is there. It takes its packages from wherever this system does.
create_debian_root() {
  local mirror
  [[ ! -d $2 ]] || return 0
  install_packages debootstrap debian-archive-keyring
  mirror=$(apt-get indextargets --format "\$(REPO_URI)" 'Label: Debian' | sed -n 1p)
  eval "$(apt-config shell http_proxy Acquire::http::Proxy)"
  export http_proxy
  debootstrap --variant=minbase "$1" "$2.part" ${mirror:+"$mirror"} >/dev/null
  cp -rL /etc/apt/apt.conf.d "$2.part/etc/apt"
  cp /etc/hosts "$2.part/etc"
  mv "$2.part" "$2"
}

# set_chroot_command DIRECTORY: sets the array `chroot_command` to a command that runs another in that root, where the project is /project.
# The mounts live in a namespace of their own, so they end with the command.
# shellcheck disable=SC2034,SC2016
set_chroot_command() {
  mkdir -p "$1/project"
  chroot_command=(unshare --mount --fork bash -c
    'mount -t proc proc "$0/proc" && mount --rbind /dev "$0/dev" && mount --bind "$1" "$0/project" && exec chroot "$0" "${@:2}"'
    "$1" "$root")
}
