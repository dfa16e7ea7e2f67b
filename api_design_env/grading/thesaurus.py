"""The word lists that the grader reads names with. None of them belongs to one problem."""

from collections.abc import Callable

from api_design_env.words import root, stem


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def _synonyms(key: Callable[[str], str], *groups: str) -> dict[str, frozenset[str]]:
    """Each word's key, mapped to the keys of every group that it stands in."""
    table: dict[str, frozenset[str]] = {}
    for group in groups:
        keys = frozenset(map(key, group.split()))
        for member in keys:
            table[member] = table.get(member, frozenset()) | keys
    return table


RESOURCE_SYNONYMS = _synonyms(
    stem,
    "tenant organization org workspace company account",
    "user member person account",
    "customer client",
    "employee staff worker",
    "supplier vendor",
    "post article",
    "comment reply",
    "tag label",
    "folder directory",
    "file document",
    "version revision",
    "invitation invite",
    "booking reservation",
    "registration signup enrollment",
    "setting preference config configuration",
    "photo picture image",
    "invoice bill",
    "webhook hook",
    "run execution",
    "artifact artefact",
    "enquiry inquiry",
    "log entry event record",
)
FIELD_SYNONYMS = _synonyms(
    root,
    "title name subject headline",
    "description desc details summary note",
    "body content text message",
    "status state",
    "update modify modification edit change",
    "create add",
    "start begin",
    "end finish",
    "complete done finish",
    "url uri link href",
    "price cost fee amount",
    "quantity qty count number num no",
    "phone telephone mobile tel",
    "email mail",
    "type kind",
    "position order rank index",
    "tag label",
    "active enable",
    "organization org",
    "draught draft",
    "storey story floor",
    "maximum max upper",
    "minimum min lower",
    "reference ref",
    "duration length",
    "require need",
    "allow permit",
    "postcode zip postal",
    "language lang locale",
    "week weekly",
    "month monthly",
    "year yearly annual",
)
VERB_SYNONYMS = _synonyms(
    root,
    "publish publication",
    "cancel abort stop",
    "retry rerun restart attempt",
    "reject decline deny refuse",
    "complete finish done",
    "close closure",
    "deactivate disable",
    "activate enable",
    "restore revert rollback unarchive",
    "reinstate reactivate unsuspend",
    "move reorder relocate",
    "revoke revocation",
    "resume unpause",
    "rescind rescission",
    "redeem redemption",
    "remind reminder",
    "waive waiver",
    "store storage",
    "lend lent loan",
    "sell sold sale",
    "bind bound",
    "freeze frozen",
    "hang hung",
    "hold held",
    "pay paid",
    "send sent",
    "shoot shot",
    "sow sown",
    "strike struck",
    "withdraw withdrawn",
)

CRUD_VERBS = {
    word: intent
    for intent, verbs in {
        "read": "get fetch retrieve list show",
        "create": "create add insert new",
        "update": "update edit modify",
        "delete": "delete remove destroy",
    }.items()
    for word in verbs.split()
}
ENDING_VERBS = frozenset(map(root, _words("cancel revoke withdraw deactivate void terminate")))
"""Actions that DELETE may perform, where the brief asks for no deletion besides."""
OPPOSITE_VERBS = {
    root(done): root(undoing)
    for done, undoing in {
        "enable": "disable",
        "activate": "deactivate",
        "connect": "disconnect",
        "start": "stop",
    }.items()
}
"""Pairs that no prefix such as `un` or `re` gives away."""
ERASING_VERBS = frozenset(map(root, _words("purge erase wipe expunge")))
LINKING_VERBS = frozenset(map(root, _words("add assign attach link associate")))
UNLINKING_VERBS = frozenset(map(root, _words("remove unassign detach unlink dissociate")))
WRITING_VERBS = _words(
    "create add insert update edit modify delete remove destroy cancel publish approve reject "
    "activate deactivate enable disable reset send submit logout"
)
BULK_WORDS = _words("bulk batch batches many multi multiple mass import imports")
SEARCH_WORDS = _words("search searches query queries find lookup filter")
STATE_WORDS = frozenset(map(stem, _words("status state transition")))
COMMAND_WORDS = frozenset(map(stem, _words("action command decision operation")))
THREADING_WORDS = _words("parent reply thread")
CONTENTS_WORDS = _words("children contents items entries")
FILLER_WORDS = _words("actions action relationships mark as by all of the")
RESOURCE_SUFFIXES = frozenset(
    map(stem, _words("item entry record job request task event list definition profile url"))
)
LINK_NAMES = ("assignment", "link", "membership", "member", "association", "allocation")
OWNER_WORDS = frozenset(
    map(stem, _words("user account organization org workspace tenant team project app my source"))
)
TENANT_NAMES = ("tenant", "organization", "org", "workspace")
STOCK_ROUTES = _words(
    "health healthz ready readyz live livez ping status version metrics auth oauth login logout "
    "token tokens session sessions me openapi docs"
)
UNCOUNTABLE = _words(
    "activity audit archive baggage bin board calendar cargo cart catalog catalogue content crew "
    "data directory equipment evidence feed feedback freight history inbox info inventory journal "
    "ledger library list livestock log luggage mail media metadata personnel progress queue "
    "research roster schedule software staff stock storage thread timeline trail trash usage "
    "waitlist work"
)

ID_WORDS = _words("id ids uuid uuids guid pk identifier slug url x filter")
"""What may stand beside a resource's name in a name that refers to it."""
HEADER_WORDS = _words("account context scope key code name number ref")
"""The same in a header, which is no field of the resource: `Charity-Account`."""
KEY_ENDINGS = ("id", "ids", "token", "code", "key", "number")
FILE_TYPES = ("binary", "file", "bytes", "blob", "octet", "multipart", "csv")
WRAPPERS = _words(
    "data items item results result value values records record content entries payload list rows "
    "edges node nodes embedded attributes resource resources objects elements hits matches "
    "response body collection"
)
DISCRIMINATORS = _words(
    "status state type kind object role action op operation event result outcome visibility mode "
    "method currency"
)
"""Fields that are often given their one possible value in place of a type."""
STATE_VALUES = _words(
    "active inactive draft open sent paid done ready new ok success live void complete use progress"
)
TIME_WORDS = _words("at on date time datetime timestamp day")
NOISE_WORDS = _words(
    "is has was of the in per id ids uuid flag last utc list cents minor units bytes ms sec secs "
    "seconds mins minutes hours days kg km"
)
TEXT_WORDS = _words(
    "name title description summary text body content note notes comment reason subject email url "
    "address"
)
"""A field whose name ends in one of these is no number."""
RANGE_WORDS = _words(
    "min max minimum maximum from to after before since until gte lte gt lt eq filter by only where"
)
DATE_RANGE_WORDS = _words("from to after before since until start end date time")
MASK_WORDS = _words(
    "obfuscated masked mask redacted truncated partial hint preview prefix suffix fingerprint four "
    "digits has is set configured public 4"
)
ABOUT_A_SECRET = TIME_WORDS | _words(
    "id ids name label type kind status state version count length brand expiry expires expiration "
    "updated rotated created changed used by ref reference algorithm policy url present exists"
)
"""A name that ends in one of these tells of a secret without giving it away."""
SECRET_NAMES = tuple(_words("password passwordhash passphrase secret secretkey privatekey apikey"))
SEARCH_PARAMETERS = _words("q query search keyword keywords term terms text contains match")
PAGING_WORDS = _words(
    "limit offset page pagesize perpage cursor skip skiptoken top take marker continuation next "
    "nextlink maxpagesize pagination paging"
)
PAGING_NAMES = _words(
    "after before first last size count start startat startindex startingafter endingbefore "
    "maxresults maxitems sinceid afterid beforeid"
)
CONVENTIONAL_NAMES = _words(
    "id uuid createdat updatedat deletedat createdby updatedby createtime updatetime etag version "
    "links self href meta total totalcount totalitems totalpages hasmore count success updatemask "
    "sort sortby sortorder order orderby direction fields include expand select apiversion"
)
MODEL_WORDS = _words(
    "page pagination meta metadata info link links error result summary detail details item "
    "address location point geo user status state resource response request dto ref"
)
"""Words that make an undefined type name, such as `PageInfo`, a plausible model."""
