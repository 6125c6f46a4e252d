{% extends "mail/layout.html" %}

{% block content %}
<p>Hay novedades en tu club.</p>
{{ <mail.button href={public_url ~ "/dashboard"} label={"Entrar a " ~ club.name} /> }}
{% endblock content %}
