/*
 * How a corrected reason is stored. An entry's row never changes. Its new reason is a value of a
 * record, which a handle finds, so undo, export and verify treat it as they do any other value.
 * store_entry() gives that reason in the old one's place, and the indexes follow each change of it.
 */
#pragma once

#define AMENDMENT_HANDLE "amendment:" /* and then the entry's number */
#define KEY_AMENDS "core:amends"      /* that number */
#define KEY_NEW_REASON "core:reason"  /* "" takes the reason away */
