libcommon_a_SOURCES += \
	common/encoding.c common/encoding.h \
	common/error.c common/error.h \
	common/folder.h \
	common/invitation.c common/invitation.h \
	common/json.h \
	common/limits.h \
	common/text.c common/text.h \
	common/words.c common/words.h
libcommon_a_SOURCES += common/paths.c common/paths.h
