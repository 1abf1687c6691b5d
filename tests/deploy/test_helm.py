"""The chart, with real Helm, a real API server, and the real service on what the chart renders."""

import base64
import json
import ssl

import pytest
import yaml

from otlp_detector.config.loader import load
from otlp_detector.demo.script import HIJACKED
from tests.support.harness import COMMAND, eventually
from tests.support.programs import CHART, Programs, fetch, free_addresses, output_of, port, run, self_signed, send
from tests.support.tools import require

DEFAULT, POSTGRESQL = CHART / "ci" / "default-values.yaml", CHART / "ci" / "postgresql-values.yaml"
each_example = pytest.mark.parametrize("values", [DEFAULT, POSTGRESQL], ids=["default", "postgresql"])


def template(values, *settings):
    return [require("helm"), "template", "x", CHART, "--values", values, *(f"--set={each}" for each in settings)]


def render(values, *settings):
    return [each for each in yaml.safe_load_all(output_of(*template(values, *settings))) if each]


def of_kind(manifests, kind):
    return [each for each in manifests if each["kind"] == kind]


def mount(manifests, folder):
    """Does the kubelet's part: writes the pod's ConfigMap and Secrets under a folder. Returns the config's path."""
    files = {(each["kind"], each["metadata"]["name"]): each["data"] for each in manifests if "data" in each} | {
        ("Secret", "ledger-database"): {"url": base64.b64encode(b"postgresql://detector@localhost/ledger")}
    }
    pod = of_kind(manifests, "Deployment")[0]["spec"]["template"]["spec"]
    volumes, (container,) = {volume["name"]: volume for volume in pod["volumes"]}, pod["containers"]
    for place in container["volumeMounts"]:
        volume, target = volumes[place["name"]], folder / place["mountPath"].lstrip("/")
        target.mkdir(parents=True)
        if "secret" in volume:
            for name, content in files["Secret", volume["secret"]["secretName"]].items():
                (target / name).write_bytes(base64.b64decode(content))
        if "configMap" in volume:
            for name, text in files["ConfigMap", volume["configMap"]["name"]].items():
                (target / name).write_text(text.replace("/etc/otlp-detector", f"{folder}/etc/otlp-detector"))
    return folder / container["args"][-1].lstrip("/")


@each_example
def test_helm_lint_passes(values):
    assert "0 chart(s) failed" in output_of(require("helm"), "lint", "--strict", CHART, "--values", values)


@each_example
def test_the_rendered_config_is_valid_and_guarded(values, tmp_path, monkeypatch):
    monkeypatch.setenv("MY_POD_IP", "fd00::1")  # It is only checked, and never bound.
    config = mount(render(values), tmp_path)
    assert "valid" in output_of(*COMMAND, "validate", "--config", config)
    listeners = [listener for *_, listener in load([config]).receivers.listeners()]
    assert [bool(listener.tls and listener.auth.authenticator) for listener in listeners] == [True, True]


def test_only_postgresql_has_replicas_and_only_sqlite_has_a_volume():
    scaling = {"HorizontalPodAutoscaler", "PodDisruptionBudget"}
    default, postgresql = ({each["kind"] for each in render(values)} for values in (DEFAULT, POSTGRESQL))
    assert default & {"PersistentVolumeClaim", *scaling} == {"PersistentVolumeClaim"}
    assert postgresql & {"PersistentVolumeClaim", *scaling} == scaling


def test_secrets_of_the_users_own_replace_the_generated_ones():
    manifests = render(DEFAULT, *(f"{purpose}.existingSecret=mine" for purpose in ("auth", "tls", "signingKey")))
    volumes = of_kind(manifests, "Deployment")[0]["spec"]["template"]["spec"]["volumes"]
    assert not of_kind(manifests, "Secret")
    assert [volume["secret"]["secretName"] for volume in volumes if "secret" in volume] == ["mine"] * 3


@pytest.mark.parametrize(
    ("setting", "message"),
    [
        ("replicaCount=2", "cannot share SQLite"),
        ("autoscaling.enabled=true", "cannot share SQLite"),
        ("replicaCont=2", "replicaCont"),
        ("image.repository=", "Set image.repository"),
        ("ports.otlp.servicePort=80", "cannot map ports"),
        ("ports.otlp.enabled=false,ports.otlp-http.enabled=false", "can receive nothing"),
    ],
)
def test_a_mistake_in_the_values_is_refused(setting, message):
    done = run(*template(DEFAULT, setting))
    assert done.returncode == 1
    assert message in done.stderr


class Cluster:
    """An API server on etcd, with no node and no controller."""

    def __init__(self, programs):
        folder = programs.folder
        store, peers, api = free_addresses(3)
        self._url, certificate = f"https://{api}", self_signed(folder, "api")
        self._tls = ssl.create_default_context(cafile=certificate)
        (folder / "tokens.csv").write_text("test-token,admin,admin,system:masters\n")
        etcd = f"""--listen-client-urls=http://{store} --advertise-client-urls=http://{store}
            --listen-peer-urls=http://{peers} --initial-advertise-peer-urls=http://{peers}
            --initial-cluster=default=http://{peers} --data-dir=etcd"""
        server = f"""--bind-address=127.0.0.1 --advertise-address=127.0.0.1 --secure-port={port(api)}
            --endpoint-reconciler-type=none --etcd-servers=http://{store} --service-cluster-ip-range=10.0.0.0/24
            --tls-cert-file=api.crt --tls-private-key-file=api.key --token-auth-file=tokens.csv
            --service-account-key-file=api.key --service-account-signing-key-file=api.key
            --service-account-issuer=test --authorization-mode=RBAC"""
        commands = [require("etcd"), *etcd.split()], [require("kube-apiserver"), *server.split()]
        programs.start("etcd", commands[0], lambda _: fetch(f"http://{store}/health")[0] == 200)
        programs.start("kube-apiserver", commands[1], lambda _: self.call("/readyz")[0] == 200)
        self._kubeconfig = folder / "kubeconfig"
        self._kubeconfig.write_text(f"""
            clusters: [{{name: test, cluster: {{server: "{self._url}", certificate-authority: "{certificate}"}}}}]
            users: [{{name: test, user: {{token: test-token}}}}]
            contexts: [{{name: test, context: {{cluster: test, user: test}}}}]
            current-context: test""")
        self._kubeconfig.chmod(0o600)

    def call(self, path, body=None):
        headers = {"Authorization": "Bearer test-token", "Content-Type": "application/json"}
        return fetch(self._url + path, body and json.dumps(body).encode(), headers, self._tls)

    def create(self, path, body):
        status, text = self.call(path, body)
        assert status == 201, text

    def install(self, namespace, values, *settings):
        """Returns the chart's notes."""
        labels = {f"pod-security.kubernetes.io/{mode}": "restricted" for mode in ("enforce", "warn")}
        self.call("/api/v1/namespaces", {"metadata": {"name": namespace, "labels": labels}})
        options = ["--values", values, *(f"--set={each}" for each in settings)]
        return self.helm(namespace, "upgrade", "--install", "x", CHART, *options).partition("NOTES:")[2]

    def helm(self, namespace, *arguments):
        done = run(require("helm"), "--kubeconfig", self._kubeconfig, "--namespace", namespace, *arguments)
        assert done.returncode == 0, done.stderr
        assert "warning" not in done.stderr.lower(), done.stderr
        return done.stdout

    def manifests(self, namespace):
        return [each for each in yaml.safe_load_all(self.helm(namespace, "get", "manifest", "x")) if each]


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    with Programs(tmp_path_factory.mktemp("cluster")) as programs:
        started = Cluster(programs)
        # Stand-ins for the Prometheus Operator's types, which accept any content.
        schema = {"openAPIV3Schema": {"type": "object", "x-kubernetes-preserve-unknown-fields": True}}
        for kind in ("ServiceMonitor", "PrometheusRule"):
            group, plural = "monitoring.coreos.com", f"{kind.lower()}s"
            spec = {"group": group, "scope": "Namespaced", "names": {"kind": kind, "plural": plural}}
            spec["versions"] = [{"name": "v1", "served": True, "storage": True, "schema": schema}]
            definition = {"metadata": {"name": f"{plural}.{group}"}, "spec": spec}
            started.create("/apis/apiextensions.k8s.io/v1/customresourcedefinitions", definition)
        eventually(lambda: "prometheusrules" in started.call(f"/apis/{group}/v1")[1])
        yield started


@each_example
def test_the_api_server_admits_everything_at_the_restricted_level(cluster, values):
    namespace = values.stem
    cluster.install(namespace, values)
    spec = of_kind(cluster.manifests(namespace), "Deployment")[0]["spec"]["template"]["spec"]
    pods = f"/api/v1/namespaces/{namespace}/pods?fieldValidation=Strict"
    cluster.create(pods, {"metadata": {"name": "as-shipped"}, "spec": spec})
    status, text = cluster.call(pods, {"metadata": {"name": "as-root"}, "spec": spec | {"securityContext": {}}})
    assert (status, "violates PodSecurity" in text) == (403, True)


def test_generated_secrets_survive_an_upgrade_and_a_reinstall(cluster):
    def secrets():
        return {each["metadata"]["name"]: each["data"] for each in of_kind(cluster.manifests("upgrade"), "Secret")}

    cluster.install("upgrade", DEFAULT)
    first = secrets()
    assert len(first) == 3
    cluster.install("upgrade", DEFAULT, "config.processors.agent_drift.workers=2")
    assert secrets() == first
    cluster.helm("upgrade", "uninstall", "x")
    cluster.install("upgrade", DEFAULT)
    assert secrets() == first


def test_a_collector_set_up_from_the_notes_reaches_the_service(cluster, programs, tmp_path, monkeypatch):
    agents, grpc, health = free_addresses(3)
    notes = cluster.install(
        "notes",
        DEFAULT,
        f"ports.otlp.containerPort={port(grpc)},ports.otlp.servicePort={port(grpc)}",
        f"ports.otlp-http.enabled=false,ports.metrics.enabled=false,config.extensions.health_check.endpoint={health}",
    )
    manifests, values = cluster.manifests("notes"), yaml.safe_load(notes.split("---\n")[1])
    monkeypatch.setenv("MY_POD_IP", "127.0.0.1")
    programs.detector(mounted := mount(manifests, tmp_path))
    container = of_kind(manifests, "Deployment")[0]["spec"]["template"]["spec"]["containers"][0]
    for probe in ("startupProbe", "livenessProbe", "readinessProbe"):
        assert fetch(f"http://{health}{container[probe]['httpGet']['path']}")[0] == 200

    secrets = {each["metadata"]["name"]: each["data"] for each in of_kind(manifests, "Secret")}
    for variable in values["extraEnvs"]:
        source = variable["valueFrom"]["secretKeyRef"]
        monkeypatch.setenv(variable["name"], base64.b64decode(secrets[source["name"]][source["key"]]).decode())
    exporter = values["config"]["exporters"]["otlp_grpc/detector"]
    # There is no cluster DNS here, but the certificate must still fit the Service's name.
    exporter["tls"]["server_name_override"], exporter["endpoint"] = exporter["endpoint"].partition(":")[0], grpc
    config = tmp_path / "collector.yaml"
    config.write_text(
        json.dumps(values["config"] | {"receivers": {"otlp": {"protocols": {"grpc": {"endpoint": agents}}}}})
    )
    programs.collector(config)
    send(HIJACKED, agents)
    assert eventually(lambda: "aidefend.session.summary" in (tmp_path / "detector.log").read_text())
    *listing, _ = notes.partition("-- otlp-detector ")[2].splitlines()[0].split()
    assert "injected_instruction_followed" in output_of(*COMMAND, *listing, mounted)
