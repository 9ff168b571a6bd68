# The folders to include for xsimd: those of a target `xsimd` if the project has one, or else an installed copy's.
# It is not linked, because Debian 12's package names a library `xtl` that does not exist.
# If there is none, <halfway/batch.hpp> says what to install.
find_path(HALFWAY_XSIMD_INCLUDE_DIR xsimd/xsimd.hpp)
mark_as_advanced(HALFWAY_XSIMD_INCLUDE_DIR)
set(halfway_xsimd_includes
    "$<$<TARGET_EXISTS:xsimd>:$<TARGET_PROPERTY:xsimd,INTERFACE_INCLUDE_DIRECTORIES>>"
    "$<$<BOOL:${HALFWAY_XSIMD_INCLUDE_DIR}>:${HALFWAY_XSIMD_INCLUDE_DIR}>")
