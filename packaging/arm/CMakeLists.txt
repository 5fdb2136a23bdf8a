# This one is only for checking that an ARM processor computes the same bits. It has no window, and runs under qemu.
target_link_options(deltawing PRIVATE -static)
