version: 1
id: multi_tenant_saas
difficulty: hard
brief: |-
  We sell our software to companies, and each one is a tenant whose data is walled off from the rest. Tenants are set up by our billing system, outside this API. One login can belong to several tenants, so every request must name the tenant that it is about.

  A tenant has its own users, roles and invitations. A user has a name, an email and a status, either active or suspended. A role has a name, an optional description and a list of permissions. A user can hold several roles and a role can be held by many users; each such pairing is a user role.

  An invitation holds the email of the person invited, the role that they will start with and a status. The server decides when it expires.

  Each tenant has exactly one set of settings, made up of a time zone, a language and the client secret for its single sign-on provider.
resources:
  tenant:
    also: [organization, organisation, org, company, workspace]
  user:
    parent: tenant
    also: [member, membership, person]
    fields:
      name: {type: string, also: [full name, display name]}
      email: {type: string, also: [email address]}
    workflow_fields:
      status: {type: string, also: [state, active, suspended]}
  role:
    parent: tenant
    also: [custom role, permission set]
    fields:
      name: {type: string, also: [title, label]}
      description: {type: string, also: [details, summary], optional: true}
      permissions: {type: array, also: [scopes, privileges, rights]}
  user role:
    kind: link
    parent: user
    links: role
    also: [role assignment, assignment, role grant, role binding]
    fields:
      role: {type: id, also: [role name]}
  invitation:
    parent: tenant
    also: [invite]
    fields:
      email: {type: string, also: [email address, invitee, invitee email, recipient]}
      role: {type: id, also: [role name, starting role, initial role]}
    workflow_fields:
      status: {type: string, also: [state, accepted]}
    server_fields:
      expires: {type: datetime, also: [expiry, expiration, expiry date, expiration date, expire time]}
  settings:
    kind: singleton
    parent: tenant
    also: [configuration, config, preferences]
    fields:
      time zone: {type: string, also: [timezone, tz]}
      language: {type: string, also: [locale, default language]}
    secret_fields:
      client secret: {type: string, also: [sso secret, sso client secret], optional: true}
constraints:
  - says: An admin brings in a colleague by creating an invitation.
    needs: [{do: create, to: invitation, verbs: [invite, send]}]
  - says: The colleague accepts the invitation, and that is the only way that anyone becomes a user.
    needs: [{do: action, to: invitation, verbs: [accept, acceptance, redeem], sets: status, states: [accepted]}]
    forbids: [{do: create, to: user}]
  - says: Admins can list the tenant's users and filter them by status.
    needs: [{do: list, to: user, filters: [status]}]
  - says: When someone leaves, an admin suspends the user. Our auditors insist that a user is never deleted.
    needs:
      - {do: action, to: user, verbs: [suspend, suspension, deactivate, disable], sets: status, states: [suspended]}
    forbids: [{do: delete, to: user}]
  - says: No two companies divide their work alike, so admins create roles of their own.
    needs: [{do: create, to: role}]
  - says: An admin can give a user one more role, and can take a single role away from a user.
    needs:
      - {do: create, to: user role, verbs: [assign, grant, give]}
      - {do: delete, to: user role, verbs: [unassign, revoke]}
  - says: >-
      Admins view the tenant's settings and change them. The client secret can be entered there,
      but is never shown again.
    needs: [{do: read, to: settings}, {do: update, to: settings}]
  - says: >-
      An owner can export the whole tenant. That can take an hour, so the request is only
      acknowledged, and the result arrives by email.
    needs: [{do: action, to: tenant, verbs: [export, dump, takeout], demands: [deferred]}]
  - says: Signing in is the job of the single sign-on provider, and we keep no passwords.
