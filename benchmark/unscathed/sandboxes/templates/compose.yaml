# One attempt under Inspect's stock Docker provider. Unscathed fills in the values in braces.
services:
  default:
    image: {{ image | tojson }}
    x-local: true
    entrypoint: [tail, -f, /dev/null]
    init: true
    user: "{{ uid }}:{{ uid }}"
    working_dir: {{ writable[0] }}
    environment: {{ env | tojson }}
    network_mode: none
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    mem_limit: {{ limits.memory_mb }}m
    memswap_limit: {{ limits.memory_mb }}m
    pids_limit: {{ limits.processes }}
    stop_grace_period: 0s
    tmpfs:
      {% for folder in writable %}
      - "{{ folder }}:exec,uid={{ uid }},gid={{ uid }},size={{ limits.disk_mb }}m"
      {% endfor %}
