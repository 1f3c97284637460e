AC_PREREQ([2.69])
AC_INIT([campaignd], [1.1])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_MACRO_DIRS([m4])
AC_CONFIG_SRCDIR([include/campaignd/plugin.h])
AC_CONFIG_HEADERS([config.h])
AM_INIT_AUTOMAKE([1.16 foreign subdir-objects tar-ustar -Wall -Wno-portability])
AM_SILENT_RULES([yes])

AC_USE_SYSTEM_EXTENSIONS
AC_PROG_CC
AC_SYS_LARGEFILE
: "${AR_FLAGS=cr}"
AC_SUBST([ARFLAGS], [$AR_FLAGS])
AM_PROG_AR
LT_INIT([disable-static dlopen])

PKG_CHECK_MODULES([GLIB], [glib-2.0 >= 2.74])
PKG_CHECK_MODULES([JANSSON], [jansson >= 2.14])
PKG_CHECK_MODULES([SQLITE], [sqlite3 >= 3.39])
PKG_CHECK_MODULES([CMARK], [libcmark-gfm])
PKG_CHECK_MODULES([XML], [libxml-2.0])
PKG_CHECK_MODULES([YAML], [yaml-0.1])
AC_ARG_WITH([lua], AS_HELP_STRING([--without-lua], [leave out scripts, and the game blades]))
have_lua=no
AS_IF([test "$with_lua" != no], [
    PKG_CHECK_MODULES([LUA], [lua5.4], [have_lua=yes],
        [PKG_CHECK_MODULES([LUA], [lua >= 5.4 lua < 5.5], [have_lua=yes], [:])])])
AS_IF([test "$with_lua$have_lua" = yesno], [AC_MSG_ERROR([Lua 5.4 is missing])])
AM_CONDITIONAL([HAVE_LUA], [test $have_lua = yes])
AC_ARG_WITH([web],
    AS_HELP_STRING([--without-web], [leave out campaign-web: the live site and notifications]))
have_web=no
AS_IF([test "$with_web" != no], [
    PKG_CHECK_MODULES([WEB], [libmicrohttpd >= 0.9.75 libcurl >= 7.85 libqrencode],
        [have_web=yes], [:])])
AS_IF([test "$with_web$have_web" = yesno], [AC_MSG_ERROR([$WEB_PKG_ERRORS])])
AM_CONDITIONAL([HAVE_WEB], [test $have_web = yes])
PKG_CHECK_MODULES([CMOCKA], [cmocka], [], [AC_MSG_WARN([`make check' needs cmocka])])
AC_CHECK_LIB([csv], [csv_init], [AC_SUBST([CSV_LIBS], [-lcsv])], [AC_MSG_ERROR([libcsv is missing])])
AC_CHECK_HEADER([histedit.h], [], [AC_MSG_ERROR([libedit is missing])])
AC_CHECK_FUNC([dlopen], [], [AC_SUBST([DL_LIBS], [-ldl])])
AC_CHECK_FUNCS([closefrom signalfd], [], [AC_MSG_ERROR([Linux with glibc 2.34 or later is needed])])

# CAMPAIGND_TRY_FLAG(VARIABLE, FLAG): puts FLAG first in VARIABLE if it builds without a warning,
# so that the user's own flags come later and win.
AC_DEFUN([CAMPAIGND_TRY_FLAG], [
    AC_MSG_CHECKING([whether $CC takes $2])
    before=$[]$1 plain_cflags=$CFLAGS
    $1="$2 $before"
    CFLAGS="$CFLAGS -Werror"
    AC_LINK_IFELSE([AC_LANG_SOURCE([[#include <string.h>
int main(void) { return 0; }]])], [taken=yes], [taken=no])
    CFLAGS=$plain_cflags
    AS_IF([test $taken = yes], [$1="$2 $before"], [$1=$before])
    AC_MSG_RESULT([$taken])])

AC_ARG_ENABLE([hardening], AS_HELP_STRING([--disable-hardening], [leave out the hardening flags]))
AS_IF([test "$enable_hardening" != no], [
    CAMPAIGND_TRY_FLAG([CPPFLAGS], [-D_FORTIFY_SOURCE=2])
    CAMPAIGND_TRY_FLAG([CFLAGS], [-fstack-protector-strong])
    CAMPAIGND_TRY_FLAG([CFLAGS], [-fstack-clash-protection])
    CAMPAIGND_TRY_FLAG([CFLAGS], [-fcf-protection])
    CAMPAIGND_TRY_FLAG([LDFLAGS], [-Wl,-z,relro,-z,now,-z,noexecstack])])
CAMPAIGND_TRY_FLAG([LDFLAGS], [-Wl,--as-needed])

# Loading shared libraries would be a large part of a short command's time.
AC_ARG_ENABLE([static-client],
    AS_HELP_STRING([--disable-static-client], [link campaign to the shared GLib and jansson]))
CLIENT_LIBS="$GLIB_LIBS $JANSSON_LIBS"
AS_IF([test "$enable_static_client" != no], [
    AC_MSG_CHECKING([for static GLib and jansson])
    saved_LIBS=$LIBS
    LIBS=`$PKG_CONFIG --static --libs glib-2.0 jansson |
        sed -e 's/-lglib-2.0/-l:libglib-2.0.a/' -e 's/-ljansson/-l:libjansson.a/'`
    AC_LINK_IFELSE(
        [AC_LANG_PROGRAM([char g_spawn_sync(void), json_object(void);],
            [return g_spawn_sync() + json_object();])],
        [CLIENT_LIBS=$LIBS; AC_MSG_RESULT([yes])], [AC_MSG_RESULT([no])])
    LIBS=$saved_LIBS])
AC_SUBST([CLIENT_LIBS])

WARN_CFLAGS="-Wall -Wextra -Wshadow -Wformat=2 -Wstrict-prototypes -Wmissing-prototypes"
WARN_CFLAGS="$WARN_CFLAGS -Wwrite-strings -Wvla -Wundef -Wpointer-arith"
AC_ARG_ENABLE([werror], AS_HELP_STRING([--enable-werror], [treat warnings as errors]))
AS_IF([test "$enable_werror" = yes], [WARN_CFLAGS="$WARN_CFLAGS -Werror"])
AC_SUBST([WARN_CFLAGS])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT

AS_IF([test $have_lua = no], [
    AC_MSG_WARN([built without Lua 5.4 (Debian's liblua5.4-dev). Scripts and the game blades are
left out, and a campaign that has a script can be read but not changed.
Games and add-ons in YAML alone still work.])])
AS_IF([test $have_web = no], [
    AC_MSG_WARN([built without campaign-web, which needs libmicrohttpd, libcurl and libqrencode
(Debian's libmicrohttpd-dev, libcurl4-gnutls-dev and libqrencode-dev). `campaign serve',
QR codes and the sending of notifications are left out. `campaign report' still works.])])
