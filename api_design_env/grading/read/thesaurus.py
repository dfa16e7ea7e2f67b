"""Word lists for guessing what a name means, where no data model gives the names exactly.

No list comes from a single problem or from a `test` domain. `conventions` has the published names.
"""

from collections.abc import Callable

from api_design_env.core.words import root, stem
from api_design_env.grading.read.conventions import CONVENTIONS, SERVICES, Purpose


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def _roots(text: str) -> frozenset[str]:
    return frozenset(map(root, text.split()))


def _stems(text: str) -> frozenset[str]:
    return frozenset(map(stem, text.split()))


def _published(*purposes: Purpose) -> frozenset[str]:
    """Returns the names of some conventions, with their words run together."""
    rows = (row for row in CONVENTIONS if row.purpose in purposes)
    return frozenset(name.replace("_", "") for row in rows for name in row.names)


def _synonyms(key: Callable[[str], str], *groups: str) -> dict[str, frozenset[str]]:
    """Maps each word's key to the keys of all the words in its groups."""
    table: dict[str, frozenset[str]] = {}
    for group in groups:
        keys = frozenset(map(key, group.split()))
        for member in keys:
            table[member] = table.get(member, frozenset()) | keys
    return table


ENTITY_SYNONYMS = _synonyms(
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
    "photo image",
    "invoice bill",
    "webhook hook",
    "run execution",
    "enquiry inquiry",
    "log entry event record",
)
FIELD_SYNONYMS = _synonyms(
    root,
    "title name subject headline",
    "description desc details summary note",
    "description body",
    "body content text message markdown",
    "status state phase",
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
    "cancel abort stop",
    "retry rerun restart attempt",
    "reject decline deny refuse",
    "complete finish done",
    "deactivate disable",
    "activate enable",
    "restore revert rollback unarchive",
    "reinstate reactivate unsuspend",
    "move reorder relocate",
    "revoke revocation",
    "resume unpause",
    "rescind rescission",
    "redeem redemption",
    "lend loan",
    "sell sale",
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
METHOD_VERBS = {
    "PUT": _words("put replace"),
    "PATCH": _words("patch"),
    "POST": _words("post"),
    "DELETE": _words("del purge erase wipe drop"),
}
"""These repeat their method. Under another method they may be a noun or an action."""
PARTICLES = _words("away on off in out up down back to")
NOUN_VERBS = _words("list show new insert update edit delete reset")
"""These may be part of a noun, as in `list-items` and `firmware-update`."""
ENDING_VERBS = _roots("cancel revoke withdraw deactivate void terminate")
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
"""The opposites that no prefix such as `un` or `re` gives away."""
ERASING_VERBS = _roots(
    "delete remove destroy purge erase wipe expunge discard drop prune truncate shred nuke scrub "
    "obliterate redact forget dispose teardown destruction erasure eliminate unsend permanent"
)
CLEARING_VERBS = _roots("reset clear clean cleanup flush vacuum retract trash")
"""These erase a collection or a permanent record, but may only change anything else."""
EDITING_VERBS = _roots(
    "update edit modify change alter amend correct revise rewrite replace overwrite adjust fix "
    "patch"
)
REVEALING_VERBS = _roots("reveal decrypt unmask unseal expose plaintext raw peek disclose")
LINKING_VERBS = _roots("add assign attach link associate")
UNLINKING_VERBS = _roots("remove unassign detach unlink dissociate")
NEGATIONS = _words(
    "not never no non cannot without ignore ignored exclude excluding except fake dummy dont "
    "previous old former prior deleted"
)
"""Before a name, these make it the name of something else."""
SIDE_STEPS = _roots("undo preview dry simulate history estimate delete")
"""Beside an action's name, these make it another action: `/publish/undo`."""
ORDERING_WORDS = _words("sort sorted group order ordering")
ABOUT_A_FIELD = _words("hash length checksum history exists format count")
"""A name that adds one of these to a field's is about that field, and does not hold it."""
WRITING_VERBS = _words(
    "create add insert update edit modify delete remove destroy cancel publish approve reject "
    "activate deactivate enable disable reset send submit logout"
)
ACTION_VERBS = WRITING_VERBS | _words(
    "abort accept apply archive assign authenticate calculate checkout clone close confirm convert "
    "decline execute export generate invite login merge move notify pause pay refresh register "
    "reopen resend restart restore resume retry revoke signin signup start stop subscribe suspend "
    "sync unpublish unsubscribe upload validate verify"
)
BULK_WORDS = _words("bulk batch batches many multi multiple mass import imports")
SEARCH_WORDS = _words("search searches query queries find lookup filter")
STATE_WORDS = _stems("status state transition")
COMMAND_WORDS = _stems("action command decision operation")
CONTENTS_WORDS = _words("children contents items entries")
WHOLE_WORDS = _words("status details metadata info")
FILLER_WORDS = _words("actions action relationships ref mark as by all of the")
ENTITY_SUFFIXES = _stems("item entry record job request task event list definition profile url")
LINK_NAMES = ("assignment", "link", "membership", "member", "association", "allocation", "binding")
OWNER_WORDS = _stems("user account organization org workspace tenant team project app my source")
TENANT_NAMES = ("tenant", "organization", "org", "workspace", "namespace", "account")
AMBIENT_WORDS = OWNER_WORDS | _stems(
    "namespace subscription group location region provider drive site shop store company customer "
    "owner publisher cloud service application version locale environment"
)
"""What a client has from its account or its deployment, before any call."""
STOCK_ROUTES = _words(
    f"{SERVICES['health'].paths} {SERVICES['login'].paths} tokens sessions me password"
)
"""The first segments of endpoints that any API may have."""
SERVICE_WORDS = _words(
    "auth oauth admin internal external public private partner platform core gateway billing"
)
"""A number after one of these is a version of that part of the API, and no id."""
UNCOUNTABLE = _words(
    "activity audit archive baggage bin board calendar cargo cart catalog catalogue content crew "
    "data directory equipment evidence feed feedback freight history inbox info inventory journal "
    "ledger library list livestock log luggage mail media metadata personnel progress queue "
    "research roster schedule software staff stock storage thread timeline trail trash usage "
    "waitlist work homework coursework paperwork artwork"
)

ID_WORDS = _words("id ids uuid uuids guid uid gid sid sids pk identifier")
REFERENCE_WORDS = ID_WORDS | _words("slug url urls x filter ref refs reference bind odata")
"""What may stand beside an entity's name in a field that refers to it, as in `author_slug`."""
HEADER_WORDS = _words("account context scope key code name number ref domain")
"""The same for a header, as in `Charity-Account`."""
NATURAL_KEYS = _words("name key slug code handle number")
SELF_LINKS = _words("self href odataid selflink")
GROUPS = _words("attributes relationships metadata spec status properties fields embedded")
"""Objects that hold a record's own fields in some styles."""
WRAPPERS = _words(
    "data items item results result value values records record content entries payload list rows "
    "edges node nodes embedded attributes resource resources objects elements hits matches "
    "response body collection input params atomicoperations atomicresults operations requests d"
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
    "is has was of the in per id ids uuid sid flag last utc list cents minor units bytes ms sec "
    "secs seconds mins minutes hours days kg km html"
)
TEXT_WORDS = _words(
    "name title description summary text body content note notes comment reason subject email url "
    "address details instructions purpose language country city currency message remarks"
)
"""A field whose name ends in one of these is no number."""
SPAN_WORDS = _words("duration length interval period time window timeout strength dose dosage")
"""A quantity whose name has one of these may be text with its unit: `PT30M`, `5 mg`."""
STRUCTURED_WORDS = _words(
    "address location point geo coordinates position venue evidence dimensions range contact"
)
CALENDAR_WORDS = _words("month year season period quarter week term cycle deadline")
FILE_WORDS = _words("signature evidence content file photo image logo certificate attachment")
COMMON_FIELDS = _roots(
    "name title description summary note comment reason status state type kind category label tag "
    "email phone url address location code key slug number reference position priority amount "
    "price cost total currency quantity count size date time created updated expires started "
    "author owner user active content body text format language color role message progress error "
    "percent percentage pct ratio value level score"
)
"""Fields that any entity might have."""
RANGE_WORDS = _words(
    "min max minimum maximum from to after before since until gte lte gt lt eq filter by only "
    "where in cont contains is selector"
)
REMARK_WORDS = TEXT_WORDS | _words("new position index memo")
"""A write may take a remark or a place in an order, and never show it again."""
CARD_WORDS = _words(
    "card exp expiry expiration month year date holder cardholder name billing address postal zip "
    "code brand network funding issuer country"
)
CARD_PROOFS = _words("cvc cvv csc security")
"""These travel with a card's number. Unlike the others, they are never returned."""
DATE_RANGE_WORDS = _words("from to after before since until start end date time")
MASK_WORDS = _words(
    "obfuscated masked mask redacted truncated partial hint preview prefix suffix fingerprint four "
    "digits has is set configured public 4"
)
ABOUT_A_SECRET = TIME_WORDS | _words(
    "id ids name label type kind status state version count length brand expiry expires expiration "
    "updated rotated created changed used by ref reference algorithm policy url present exists "
    "strength"
)
"""A name that ends in one of these tells of a secret without giving it away."""
SECRET_NAMES = tuple(
    _words("password passwordhash passphrase secret secretkey privatekey apikey connectionstring")
)
CREDENTIAL_NAMES = (*SECRET_NAMES, "passwd", "pwd", "accesstoken", "authtoken", "refreshtoken")
SECRET_WORDS = _words(
    "secret token password passcode passphrase credential credentials plaintext cleartext pin raw "
    "auth key value hash"
)
"""On an entity that has a secret, an unknown field that ends in one of these is that secret."""
SEARCH_PARAMETERS = _words(
    "q query search keyword keywords term terms text contains match phrase fulltext jql cql"
)
FILTER_WORDS = (
    RANGE_WORDS
    | _words("include exclude with without has not ne any show like label")
    | SEARCH_PARAMETERS
)
"""What may stand beside a field's name in a filter on it."""
FILTER_NAMES = _published("expression")
PAGING_BLOCKS = _words("meta metadata pagination paging links pageinfo cursors page")
"""Objects beside a list's rows that may hold its cursor."""
GUARD_WORDS = _words("expected current previous from if")
VERSION_WORDS = _words("version revision etag expected ifmatch rev rowversion lastmodified")
_IDEMPOTENCY_KEYS = _published("idempotency") - {"requestid", "clientrequestid"}
IDEMPOTENCY_MARKS = _IDEMPOTENCY_KEYS | {"idempoten", "dedup", "repeatability"}
"""A name that contains one of these is an idempotency key. A request id may be only for tracing."""
THREADING_WORDS = _words("parent reply thread")
KEY_ENDINGS = _words("id ids token code key number")
CONVENTIONAL_NAMES = _words(
    "id uuid uid sid createdat updatedat deletedat createdby updatedby createtime updatetime etag "
    "version links self href meta total totalcount totalitems totalpages hasmore count success "
    "updatemask sort sortby sortorder order orderby ordering direction fields include expand "
    "select apiversion object kind livemode resourceversion creationtimestamp odatacontext "
    "odataetag odatacount"
)
"""Fewer than the published names: in prose, `desc` or `timestamp` may be a field of the task."""
ORDINARY_WORDS = _roots(
    "a an the and or of to in on by for from with without as at is are be can may must has have "
    "that which it its this these so when once only also if not no any all each one every per via "
    "use e g eg i etc such like other either both their them they into up out than then get list "
    "create update edit change modify patch put post delete set replace partial return send move "
    "mark make fetch retrieve browse show give specify exist current new optional require support "
    "allow accept filter narrow select sort order page paginate cursor limit offset query search "
    "parameter param field property attribute value detail status state transition resource item "
    "record id name key header body request response etag match version stale conflict fail error "
    "true false eq ne gt ge lt le expression syntax odata aip json merge mask spec metadata phase "
    "ref selector example equal string object kind namespace first newest pass perform"
)
"""What a description may say besides the task's own words."""
