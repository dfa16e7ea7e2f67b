"""The conventions of HTTP APIs: the names that a design may use besides those of its task.

A name that is neither the task's nor in this table is unaccounted for, and that is a fault. So
the grader needs no list of bad names. docs/conventions.md is generated from the table.
"""

from typing import Literal, NamedTuple

from api_design_env.core import paging, words
from api_design_env.core.memo import remembered

PartPlace = Literal["path", "query", "header", "body", "response", "response header", "error"]
Purpose = Literal[
    "page size", "offset", "keyset", "cursor", "total", "paging", "order", "search", "expression",
    "include", "selection", "period", "mine", "version", "caching", "idempotency", "reason",
    "command", "guard", "option", "upload", "credential", "transport", "type tag", "timestamp",
    "bookkeeping", "links", "envelope", "group", "free data", "outcome", "error", "operation",
    "event", "caller", "audience", "view", "lookup", "editing verb", "deleting verb", "reference",
    "dry run", "key name",
]  # fmt: skip
Service = Literal["health", "login", "operations", "webhooks", "events", "uploads"]


class Convention(NamedTuple):
    purpose: Purpose
    summary: str
    places: tuple[PartPlace, ...]
    names: tuple[str, ...]
    """In any casing, singular or plural. A header may start with `X-`, and OData's with `$`."""
    fits: Literal["any call", "reads", "writes"] = "any call"
    may_be_open: bool = False
    """Whether it may be an object or a list whose contents the design doesn't spell out."""


def _row(
    purpose: Purpose,
    summary: str,
    places: tuple[PartPlace, ...],
    names: str,
    fits: Literal["any call", "reads", "writes"] = "any call",
    may_be_open: bool = False,
) -> Convention:
    return Convention(purpose, summary, places, tuple(names.split()), fits, may_be_open)


_SENT: tuple[PartPlace, ...] = ("query", "body")
_RETURNED: tuple[PartPlace, ...] = ("response", "response header")
_BODIES: tuple[PartPlace, ...] = ("body", "response", "error")
_HEADERS: tuple[PartPlace, ...] = ("header", "response header")
_OFFSETS = " ".join(sorted(paging.OFFSETS - {"pageinfo"}))

CONVENTIONS = (
    _row("page size", "The size of a page", _SENT, " ".join(sorted(paging.SIZES)), "reads"),
    _row("cursor", "A place in a list, as Shopify names it", ("query",), "page_info", "reads"),
    _row("offset", "A numbered place in a list", _SENT, _OFFSETS, "reads"),
    _row(
        "keyset", "A place in a list, given by a row", _SENT,
        " ".join(sorted(paging.KEYSETS)) + " min_id from_id start_after starting_before", "reads",
    ),
    _row(
        "cursor", "A place in a list, given by the server", (*_SENT, "header", *_RETURNED),
        "cursor page_cursor page_token continuation continuation_token continue marker skip_token "
        "next_token next_cursor next_page_token next_page_cursor next_marker end_cursor next "
        "pagination_token after_cursor next_link next_url next_page_url next_page_uri next_page "
        "next_page_link next_range stream_position next_stream_position sync sync_token "
        "delta_link deltatoken next_after next_starting_after watermark",
    ),
    _row("cursor", "The same, as a link", ("response header",), "link"),
    _row(
        "total", "How many rows or pages there are", (*_RETURNED, "query"),
        "total total_count count total_items total_pages total_results total_elements total_size "
        "total_rows total_records total_entries page_count pages last_page item_count num_pages "
        "result_count include_total include_count with_total with_count total_required",
    ),
    _row(
        "paging", "The rest of a page's description", _RETURNED,
        "page per_page page_size page_number current_page limit offset size number skip top start "
        "start_at start_index max_results has_more has_next has_next_page has_previous has_prev "
        "has_previous_page more is_last is_last_page first last empty prev previous prev_cursor "
        "previous_cursor start_cursor prev_page previous_page prev_page_token previous_page_token "
        "prev_link previous_link prev_url previous_url prev_page_url previous_page_url last_id "
        "previous_page_uri first_page_url first_page_uri last_page_url first_page first_id from to "
        "end before after next_offset number_of_elements sort sorted unsorted paged unpaged path "
        "incomplete_results remaining_item_count items_per_page next_since_id next_max_id key "
        "since until chunk_size as_of server_time",
    ),
    _row(
        "order", "Sorting, by the fields that it lists or else those that the rows show", _SENT,
        "sort sort_by sort_field sort_key order order_by ordering sort_order direction "
        "sort_direction sort_dir order_direction asc desc ascending descending", "reads",
    ),
    _row(
        "search", "Free-text search of the fields that the rows show", _SENT,
        "q query search keyword term text search_text search_term search_query", "reads",
    ),
    _row(
        "expression", "A filter expression. It must say which fields it takes.", _SENT,
        "filter filter_groups where field_selector", "reads",
    ),
    _row(
        "include", "Embedding on request. It must say which links it takes.", ("query",),
        "include expand embed with populate associations",
    ),
    _row(
        "selection", "A choice among the fields that the body spells out", _SENT,
        "fields opt_fields select view read_mask update_mask field_mask",
    ),
    _row("selection", "The same, as HubSpot names it", ("query",), "properties"),
    _row(
        "key name", "Which key the path holds. It must list the fields.", ("query",), "id_property"
    ),
    _row(
        "period", "A span of time", _SENT,
        "from to since until end start_date end_date date_from date_to from_date to_date "
        "start_time end_time date_range changed_since updated_since modified_since oldest latest",
        "reads",
    ),
    _row("option", "A list that waits for changes", ("query",), "watch timeout_seconds", "reads"),
    _row(
        "mine", "A filter for the caller's own records", ("query",),
        "mine only_mine assigned_to_me created_by_me", "reads",
    ),
    _row(
        "version", "Optimistic locking", _HEADERS,
        "if_match if_unmodified_since etag last_modified expected_version",
    ),
    _row(
        "version", "The same, in a query or a body", (*_SENT, "response"),
        "etag last_modified version revision rev expected_version base_version resource_version "
        "lock_version row_version record_version version_number current_version "
        "expected_updated_at expected_revision sync_token",
    ),
    _row(
        "caching", "Caching and partial downloads", _HEADERS,
        "if_none_match if_modified_since if_range cache_control pragma expires vary age range "
        "content_range accept_ranges",
    ),
    _row(
        "idempotency", "A key that makes a retry safe", (*_SENT, *_HEADERS),
        "idempotency_key idempotency_token client_token "
        "client_request_token dedupe_key deduplication_id repeatability_request_id "
        "paypal_request_id", "writes",
    ),
    _row("idempotency", "The same, as Google names it", _SENT, "request_id client_request_id"),
    _row(
        "reason", "Why a change is made", (*_SENT, "response"),
        "reason reason_code status_reason justification explanation comment note",
    ),
    _row(
        "command", "Which change of state to make. It must list the verbs.", _SENT,
        "action command transition event decision state_event operation", "writes",
    ),
    _row(
        "guard", "The state that a record must be in", _SENT,
        "expected_status expected_state current_status from_status", "writes",
    ),
    _row(
        "option", "Options that grant nothing", _SENT,
        "notify send_notification callback_url", "writes",
    ),
    _row("dry run", "An optional trial of a write", _SENT, "dry_run validate_only", "writes"),
    _row(
        "upload", "What travels with a file", (*_SENT, "response"),
        "file filename file_name content_type mime_type media_type file_size size_bytes byte_size "
        "content_length checksum sha256 md5 upload_url upload_id download_url expires_at "
        "expires_in upload_type original_filename",
    ),
    _row(
        "credential", "Proof of who the caller is", ("header", "body"),
        "authorization api_key private_token auth_token access_token cookie cookie_session "
        "csrf_token xsrf_token password current_password otp one_time_code captcha captcha_token "
        "signature",
    ),
    _row("credential", "The same, in a header", ("header",), "security_token subscription_key"),
    _row(
        "transport", "Content negotiation, tracing, rate limits and API versions", _HEADERS,
        "accept accept_language accept_encoding content_type content_length content_language "
        "content_encoding content_disposition content_md5 content_digest digest user_agent date "
        "prefer preference_applied request_id client_request_id ms_client_request_id "
        "ms_request_id correlation_id debug_id trace_id traceparent tracestate flow_id "
        "api_version accept_version github_api_version stripe_version OData-Version "
        "OData-MaxVersion location allow origin content_location operation_location operation_id "
        "azure_async_operation retry_after www_authenticate rate_limit rate_limit_limit "
        "rate_limit_remaining rate_limit_reset idempotent_replayed idempotency_replayed "
        "repeatability_first_sent repeatability_result rate_limit_policy rate_limit_used "
        "deprecation sunset referrer_policy ms_error_code access_control_allow_origin "
        "access_control_allow_methods access_control_allow_headers timestamp from "
        "access_control_request_method access_control_request_headers client_version app_version "
        "client_id client_name device_id platform baggage span_id forwarded forwarded_for "
        "timezone time_zone locale referer requested_with consistency_level range_unit "
        "poll_interval limit_info shop_api_call_limit should_retry error_type repr_digest "
        "return_client_request_id server_timing runtime response_time request_duration file_name",
    ),
    _row(
        "transport", "Instructions to browsers", _HEADERS,
        "strict_transport_security content_security_policy content_type_options frame_options "
        "access_control_expose_headers access_control_max_age",
    ),
    _row(
        "transport", "The same, in a query or a body", (*_SENT, "response", "error"),
        "api_version locale lang language format timezone currency currency_code pagination "
        "request_id trace_id correlation_id pretty pretty_print",
    ),
    _row("type tag", "What kind of record it is", _BODIES, "type kind object resource_type"),
    _row(
        "timestamp", "When a record was made or changed, or reached one of its states",
        (*_SENT, "response", "error"),
        "created created_at created_on created_time create_time creation_time creation_timestamp "
        "created_date created_date_time date_created inserted_at updated updated_at updated_on "
        "updated_time update_time updated_date date_updated modified modified_at last_updated "
        "last_updated_at last_modified_at last_modified_date_time status_changed_at timestamp "
        "deleted_at",
    ),
    _row(
        "bookkeeping", "What servers keep on every record", ("response",),
        "created_by updated_by deleted removed archived livemode name namespace uid node_id "
        "generation context",
    ),
    _row(
        "links", "Hypermedia links", ("response", "error"),
        "links self href url uri self_link html_url rel method templated title related location "
        "web_url @odata.id curies subresource_uris",
        may_be_open=True,
    ),
    _row(
        "envelope", "What holds a record or its rows", ("body", "response"),
        "data item result value record content entry payload list row edge node embedded resource "
        "element hit response body collection input d",
    ),
    _row(
        "envelope", "What describes a reply", ("body", "response", "error"),
        "meta pagination paging page_info result_info pageable cursors response_metadata page "
        "jsonapi",
        may_be_open=True,
    ),
    _row(
        "group", "Objects that group a record's own fields", ("body", "response"),
        "attributes relationships spec properties fields details included summary contact "
        "associations system_data",
    ),
    _row(
        "free data", "The client's own notes on a record", ("body", "response"),
        "metadata labels annotations", may_be_open=True,
    ),
    _row(
        "outcome", "How a call, or each item of a batch, went", ("response", "error"),
        "ok success succeeded successful successes failed failures failure skipped rejected "
        "accepted outcome status status_code http_status state index processed unprocessed "
        "error_code error_message failure_reason not_found missing sender_fault",
    ),
    _row(
        "error", "What went wrong", ("response", "error"),
        "error errors message detail details title code instance description error_description "
        "error_type field param parameter pointer source target path loc msg location reason name "
        "invalid_params violations inner_error doc_url documentation_url more_info help domain id "
        "retryable retry_after current_status current_state expected_status current_version issue "
        "category debug_id data input ctx non_field_errors field_errors error_messages resource "
        "warnings",
        may_be_open=True,
    ),
    _row(
        "error", "The same, only in an error's body", ("error",),
        "date about header value rejected_value object_name sub_category retry_after_seconds",
    ),
    _row(
        "operation", "Slow work, as Google and Azure describe it", ("response",),
        "operation operation_id job_id task_id done progress percent_complete progress_percent "
        "status_url poll_url result_url operation_url resource_url resource_id resource_location "
        "started_at finished_at completed_at start_time end_time last_action_date_time "
        "estimated_completion estimated_completion_at retry_after_seconds ready",
    ),
    _row(
        "event", "An entry of an event feed", ("query", "response"),
        "event event_id event_type type action occurred_at sequence change_type stream_type",
    ),
    _row("caller", "The caller's own records", ("path",), "me my mine self current_user own"),
    _row(
        "audience", "A prefix for a group of clients, as a role's name is", ("path",),
        "admin staff internal external public partner portal app mobile web back_office api rest "
        "objects sobjects",
    ),
    _row(
        "view", "A view of a record or a list", ("path",),
        "overview full basic brief view feed list table page paged browse queue board dashboard "
        "inbox available recent count download change event delta updated changed "
        "incremental",
        "reads",
    ),
    _row(
        "view", "A part of a record or a list", ("path",),
        "summary details detail public info profile status state result open active content file "
        "actions lifecycle transition request relationships ref value sync",
    ),
    _row(
        "lookup", "A look-up or a search", ("path",),
        "lookup look_up find search query verify validate check track", "reads",
    ),
    _row("lookup", "A key or a batch", ("path",), "by resolve batch bulk many import ids"),
    _row(
        "editing verb", "A verb for a write whose body says what it changes", ("path",),
        "set change assign reassign unassign rename reschedule move relocate transfer adjust amend "
        "correct revise replace upload attach report record mark as generate start run submit "
        "register",
    ),
    _row("deleting verb", "A verb for a deletion", ("path",), "erase erasure purge deletion"),
)  # fmt: skip

COUNTS: tuple[Purpose, ...] = ("total", "page size", "offset")
KINDS: dict[Purpose, tuple[str, ...]] = {
    **dict.fromkeys(
        ("cursor", "keyset", "idempotency", "version"), ("string", "integer", "number")
    ),
    **dict.fromkeys(("reason", "search", "command", "credential", "guard"), ("string",)),
    **dict.fromkeys(COUNTS, ("integer", "number", "string")),
}
"""The types that can do a convention's job, for those that a journey depends on."""
TOLD_APART: tuple[Purpose, ...] = ("idempotency", "version", "cursor")
"""Each of their values must differ from the last."""


class ServiceConvention(NamedTuple):
    """Endpoints that are about no entity. They may use the conventions, and the names here."""

    summary: str
    paths: str
    methods: str
    takes: str = ""
    returns: str = ""


_WEBHOOK = (
    "url target_url callback_url endpoint_url webhook_url events topics event_types enabled_events "
    "secret signing_secret token active enabled description notification_url config subscription "
    "webhook sid gid enable_ssl_verification insecure_ssl name status is_active triggers "
    "change_type method http_method webhook_method request_format client_state expiration "
    "expiration_date_time"
)
SERVICES: dict[Service, ServiceConvention] = {
    "health": ServiceConvention(
        "Health checks and documentation. They need no roles.",
        "health healthz healthcheck ready readyz readiness live livez liveness ping status version "
        "metrics openapi docs",
        "GET HEAD",
        returns="healthy uptime uptime_seconds time checks components database db cache queue "
        "service build commit pong",
    ),
    "login": ServiceConvention(
        "Signing in, which needs no roles but takes a proof, and signing out",
        "auth oauth login logout sign_in sign_out token session refresh whoami userinfo",
        "POST GET DELETE",
        "username email password grant_type client_id client_secret refresh_token code "
        "redirect_uri code_verifier assertion scope",
        "access_token refresh_token id_token token token_type scope user user_id username email "
        "role",
    ),
    "operations": ServiceConvention(
        "The progress of one piece of slow work, for a role that starts some",
        "operation job task async_operation operation_status operation_result job_status",
        "GET",
        returns="job job_status status_message verb submit_time queued_at completion_time eta "
        "expiration_date_time requested_cancellation",
    ),
    "webhooks": ServiceConvention(
        "Subscriptions, for a role that must be told of changes. Only a new one shows its secret.",
        "webhook hook webhook_endpoint webhook_subscription subscription event_subscription watch",
        "POST PUT PATCH GET DELETE",
        _WEBHOOK,
        _WEBHOOK,
    ),
    "events": ServiceConvention(
        "A feed of the ids of changed records, for a role that watches them",
        "event change",
        "GET",
        returns="specversion subject time datacontenttype",
    ),
    "uploads": ServiceConvention(
        "An address to send a file to, for a role that uploads one", "upload", "POST PUT"
    ),
}
PROOFS = ("password", "clientsecret", "refreshtoken", "code", "assertion", "otp", "authorization")
"""A sign-in takes one of these."""

_PREFIXES = words.stems("x odata")


@remembered(most=8192, longest=100)
def key_of(name: str) -> str:
    """The same for every spelling of a name."""
    stems = words.stems(name)
    has_a_prefix = len(stems) > 1 and stems[0] in _PREFIXES and stems[1:] != ("id",)
    return "".join(stems[1:] if has_a_prefix else stems)


def _by_name() -> dict[tuple[PartPlace, str], Convention]:
    """Where two conventions share a name, the earlier one has it."""
    return {
        (place, key_of(name)): convention
        for convention in reversed(CONVENTIONS)
        for place in convention.places
        for name in convention.names
    }


BY_NAME = _by_name()
SERVICE_BY_NAME = {
    key_of(name): service for service, usual in SERVICES.items() for name in usual.paths.split()
}


def path_purpose(*name: str) -> Purpose | None:
    convention = BY_NAME.get(("path", key_of(" ".join(name))))
    return convention.purpose if convention else None
