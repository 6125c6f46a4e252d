{% extends "layout/page.html" %}

{% block meta %}{{ <meta.private title="[[ title ]]" /> }}{% endblock meta %}

{% block content %}
{{ <ui.page_header title="[[ title ]]" /> }}
{% endblock content %}
