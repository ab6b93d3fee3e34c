# Helm values for the chart of inspect-k8s-sandbox. Unscathed fills in the values in braces.
services:
  default:
    image: {{ image | tojson }}
    runtimeClassName: gvisor
    command: [tail, -f, /dev/null]
    workingDir: {{ writable[0] }}
    networkIsolated: true
    env:
      {% for name, value in env.items() %}
      - {name: {{ name }}, value: {{ value | tojson }}}
      {% endfor %}
    resources:
      limits: {cpu: "1", memory: {{ limits.memory_mb }}Mi}
      requests: {cpu: "1", memory: {{ limits.memory_mb }}Mi}
    securityContext:
      runAsUser: {{ uid }}
      runAsGroup: {{ uid }}
      runAsNonRoot: true
      allowPrivilegeEscalation: false
      readOnlyRootFilesystem: true
      capabilities: {drop: [ALL]}
    volumeMounts:
      {% for folder in writable %}
      - {name: writable-{{ loop.index }}, mountPath: {{ folder }}}
      {% endfor %}
    volumes:
      {% for folder in writable %}
      - {name: writable-{{ loop.index }}, emptyDir: {medium: Memory, sizeLimit: {{ limits.disk_mb }}Mi}}
      {% endfor %}
